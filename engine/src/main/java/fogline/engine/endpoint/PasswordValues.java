package fogline.engine.endpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.yaml.Passwords;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the values of the passwords in a flow's settings, whether they are written out or come from variables. */
final class PasswordValues {
    private static final Pattern SCHEME = Pattern.compile("(?i)^(bearer|basic|token|apikey) +");
    private static final Pattern COOKIE = Pattern.compile("(?<==)[^=;,\\s]{6,}");
    private static final Pattern PIECE = Pattern.compile("[\\w+~.-]{16,}");
    private static final Pattern FILE_OR_HOST = Pattern.compile(".*\\.[a-z]{2,7}");
    private static final Pattern PATH = Pattern.compile("\\.{0,2}/[^+=]*|[^:]*\\.[a-z]{2,7}");
    private static final Pattern TURN = Pattern.compile("[a-z](?=[A-Z])|[a-zA-Z](?=\\d)|\\d(?=[a-zA-Z])");
    private static final Pattern UNBROKEN = Pattern.compile("(?=\\d*[a-zA-Z])(?=([a-zA-Z]*\\d){3})\\p{Alnum}{20}");
    private static final int TURNS_OF_A_TOKEN = 4;

    private PasswordValues() {}

    static List<String> in(Setting setting) {
        Stream<String> whole = Passwords.placedIn(setting).stream()
                .map(scalar -> scalar.text().strip())
                .flatMap(text -> Stream.concat(
                        Stream.of(SCHEME.matcher(text).replaceFirst("")),
                        COOKIE.matcher(text).results().map(MatchResult::group)));
        Stream<String> within = scalars(setting)
                .flatMap(scalar -> Stream.of(scalar.text(), scalar.written()))
                .flatMap(text -> Passwords.within(text).stream())
                .map(found -> found.replaceAll("^[\"']|[\"']$", ""))
                // In a command, more words may follow.
                .flatMap(found -> Stream.of(found, found.split("[\\s;]", 2)[0], decoded(found)));
        return Stream.concat(whole, within).toList();
    }

    /** The pieces of its variables that look drawn at random, but for those of a path or a host. */
    static List<String> tokensIn(Scalar scalar) {
        return given(scalar, 0).stream()
                .filter(value -> !PATH.matcher(scalar.text()).matches())
                .flatMap(value -> PIECE.matcher(value).results().map(MatchResult::group))
                .filter(piece -> !FILE_OR_HOST.matcher(piece).matches())
                .filter(piece -> TURN.matcher(piece).results().count() >= TURNS_OF_A_TOKEN
                        || UNBROKEN.matcher(piece).find())
                .toList();
    }

    /** What variables have filled in, from a position in the text on. */
    static List<String> given(Scalar scalar, int start) {
        List<String> values = new ArrayList<>();
        BitSet given = scalar.given();
        for (int from = given.nextSetBit(start); from >= 0; from = given.nextSetBit(given.nextClearBit(from))) {
            values.add(scalar.text().substring(from, given.nextClearBit(from)));
        }
        return values;
    }

    static Stream<Scalar> scalars(Setting setting) {
        if (setting instanceof Setting.Sequence list) {
            return list.items().stream().flatMap(PasswordValues::scalars);
        }
        return setting instanceof Setting.Mapping map
                ? map.entries().stream().flatMap(entry -> scalars(entry.value()))
                : Stream.of((Scalar) setting);
    }

    private static String decoded(String text) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
