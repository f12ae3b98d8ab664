package fogline.engine.endpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.option.Setting;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Values that a text must not repeat. */
public record Secrets(List<String> values) {
    /** A variable may hold a whole URL, with a token as one segment. Shorter segments are taken for words. */
    private static final Pattern TOKEN = Pattern.compile("[^/?&=:@\\s]{16,}");

    private static final Pattern BASIC = Pattern.compile("(?<=Basic )(?:[A-Za-z0-9+/]{4})++(?:[A-Za-z0-9+/]{2,3})?");

    private static final int SHORTEST = 4;

    /** The longest go first, since one may hold another. */
    public Secrets {
        values = values.stream()
                .filter(value -> value.length() >= SHORTEST)
                .distinct()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    /** For the words of a program or a server: a flow's passwords, and all that variables have filled in, since any of it may be one. */
    public static Secrets in(List<Setting> settings) {
        Stream<String> given = settings.stream()
                .flatMap(PasswordValues::scalars)
                .flatMap(scalar -> PasswordValues.given(scalar, 0).stream())
                .flatMap(value -> Stream.concat(Stream.of(value), longSegments(value)));
        return new Secrets(Stream.concat(
                        given, settings.stream().flatMap(setting -> PasswordValues.in(setting).stream()))
                .toList());
    }

    public String conceal(String text) {
        String plain = values.stream()
                .flatMap(Secrets::spellings)
                .reduce(text, (shown, secret) -> shown.replace(secret, "***"));
        return BASIC.matcher(plain).replaceAll(found -> isInCredentials(found.group()) ? "***" : found.group());
    }

    Secrets and(List<String> others) {
        return new Secrets(Stream.concat(values.stream(), others.stream()).toList());
    }

    static Stream<String> longSegments(String value) {
        return TOKEN.matcher(value).results().map(MatchResult::group);
    }

    private boolean isInCredentials(String base64) {
        return values.stream().anyMatch(new String(Base64.getDecoder().decode(base64), UTF_8)::contains);
    }

    /** As it is, and as programs usually write it in JSON and in a URL. */
    private static Stream<String> spellings(String secret) {
        String json = secret.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("\n", "\\n")
                .replace("\r", "\\r")
                .replace("\t", "\\t");
        String url = URLEncoder.encode(secret, UTF_8);
        return Stream.concat(
                        Stream.of(json, inAscii(json, "\\u%04x"), inAscii(json, "\\u%04X"))
                                .flatMap(each -> Stream.of(each.replace("/", "\\/"), each)),
                        Stream.of(url, url.replace("+", "%20"), secret))
                .distinct();
    }

    private static String inAscii(String text, String escape) {
        return text.chars().allMatch(c -> c >= ' ' && c <= '~')
                ? text
                : text.chars()
                        .mapToObj(c -> c < ' ' || c > '~' ? escape.formatted(c) : Character.toString(c))
                        .collect(Collectors.joining());
    }
}
