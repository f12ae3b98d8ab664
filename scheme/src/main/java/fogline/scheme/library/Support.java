package fogline.scheme.library;

import java.util.Map;

/**
 * What generated code needs once it mentions a name, such as an import or a helper function.
 *
 * @param code for each language that needs any
 */
public record Support(String name, Map<Language, String> code) {}
