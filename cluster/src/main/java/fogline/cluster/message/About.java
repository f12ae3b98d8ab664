package fogline.cluster.message;

/**
 * Who answers.
 *
 * @param mode {@code site} for a node, or {@code run} for one flow in its own process
 */
public record About(String version, String mode) {
    public static About of(String mode) {
        return new About(String.valueOf(About.class.getPackage().getImplementationVersion()), mode);
    }
}
