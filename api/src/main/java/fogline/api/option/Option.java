package fogline.api.option;

import org.jspecify.annotations.Nullable;

/**
 * One option of a step, connector or format.
 *
 * @param help whole sentences for the reference, in Markdown
 * @param fallback the default, as a user would write it
 */
public record Option<T>(
        String name,
        Shape<T> shape,
        String help,
        boolean required,
        @Nullable String fallback) {
    public static <T> Option<T> required(String name, Shape<T> shape, String help) {
        return new Option<>(name, shape, help, true, null);
    }

    public static <T> Option<T> optional(String name, Shape<T> shape, String help) {
        return new Option<>(name, shape, help, false, null);
    }

    public static <T> Option<T> withDefault(String name, Shape<T> shape, String fallback, String help) {
        return new Option<>(name, shape, help, false, fallback);
    }
}
