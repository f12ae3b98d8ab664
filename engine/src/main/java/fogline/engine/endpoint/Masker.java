package fogline.engine.endpoint;

import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.yaml.Passwords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Hides one flow's secrets in whatever is shown of it. A secret is what stands in a password's place, or a variable that
 * has a password's name or looks like a token. Any other variable may well be in the records, and stays readable there.
 */
public final class Masker {
    /** A program inherits variables that the flow never names. Most are no secret, so here the name has to be plain. */
    private static final Pattern INHERITED_SECRET =
            Pattern.compile("(?i)pass(word|wd|phrase)|secret|apikey|(token|credentials?|_key|_pass|_pwd|_auth)$");

    private static final Pattern WEBHOOK = Pattern.compile("(?i)webhook|(^|_)hook($|_)");
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+)");
    private static final Pattern SERVER = Pattern.compile("(?i)(https?|wss?|rtsps?)://[^/?\\s]*");

    private final Secrets inRecords;
    private final Secrets inMessages;

    private Masker(Secrets inRecords, Secrets inMessages) {
        this.inRecords = inRecords;
        this.inMessages = inMessages;
    }

    /**
     * The masker of a flow in this process's environment.
     *
     * @param flows its settings; with a draft's, also those that it started from
     * @param given the values of {@code --set}
     */
    public static Masker of(List<Setting> flows, Map<String, String> given) {
        List<String> passwords = new ArrayList<>();
        List<String> paths = new ArrayList<>();
        Map<String, String> variables = new HashMap<>(given);
        for (Setting flow : flows) {
            passwords.addAll(PasswordValues.in(flow));
            PasswordValues.scalars(flow).forEach(scalar -> {
                passwords.addAll(PasswordValues.tokensIn(scalar));
                paths.addAll(givenInPath(scalar));
                VARIABLE.matcher(scalar.written())
                        .results()
                        .forEach(name -> variables.computeIfAbsent(name.group(1), System::getenv));
            });
        }
        variables.forEach((name, value) -> {
            if ((Passwords.isSecretName(name) && !name.equals("PWD"))
                    || WEBHOOK.matcher(name).find()) {
                passwords.add(value);
            }
        });
        System.getenv().forEach((name, value) -> {
            if (INHERITED_SECRET.matcher(name).find()) {
                passwords.add(value);
            }
        });
        Secrets secrets = new Secrets(passwords);
        return new Masker(secrets, secrets.and(paths));
    }

    /** The same, which hides these too. */
    public Masker and(List<String> passwords) {
        return new Masker(inRecords.and(passwords), inMessages.and(passwords));
    }

    /** For a record, or one of its values. */
    public String record(String text) {
        return inRecords.conceal(text);
    }

    /** For words about the flow. They also lose what variables put in a URL's path, where a webhook has its secret. */
    public String message(String text) {
        return Passwords.masked(inMessages.conceal(text));
    }

    /** Where one variable holds the server too, only the long segments of the path count. */
    private static List<String> givenInPath(Scalar scalar) {
        Matcher server = SERVER.matcher(scalar.text());
        if (!server.find()) {
            return List.of();
        }
        List<String> values = PasswordValues.given(scalar, server.end());
        boolean holdsServer =
                scalar.given().get(server.end() - 1) && scalar.given().get(server.end());
        return Stream.concat(
                        values.stream().skip(holdsServer ? 1 : 0),
                        values.stream().flatMap(Secrets::longSegments))
                .toList();
    }
}
