package fogline.connectors.http.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Batch;
import fogline.api.option.Scalar;
import fogline.api.step.FieldRef;
import fogline.api.step.Input;
import fogline.api.task.TaskFailure;
import fogline.connectors.http.client.Target;
import fogline.engine.endpoint.FieldTemplate;
import fogline.engine.value.ValueText;
import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.regex.Pattern;

/** A URL whose path and query are filled from a record. No value can change the server, or leave its segment. */
final class UrlTemplate {
    /** Stands for a field while the URL is parsed. */
    private static final String HOLE = "%7Bfield%7D";

    private static final Pattern SCHEME = Pattern.compile("(?i)https?://");
    private static final Pattern PAST_SERVER = Pattern.compile("(?i)https?://[^/?#]*[/?]");

    private final URI outline;
    private final List<FieldRef> fields;
    private final String[] literals;

    /** The fields before this one are in the path. */
    private final int inPath;

    UrlTemplate(Scalar written, Input input) {
        if (!SCHEME.matcher(written.text()).lookingAt()) {
            throw written.mistake("a URL starts with http:// or https://, and the host.");
        }
        int brace = written.text().indexOf('{');
        if (brace >= 0
                && !PAST_SERVER.matcher(written.text().substring(0, brace)).lookingAt()) {
            throw written.mistake(
                    "a {field} may stand only in the path or the query, so that no record can choose the server.");
        }
        FieldTemplate template = new FieldTemplate(written, written.text(), input);
        outline = URI.create(
                Target.parse(written, String.join(HOLE, template.literals())).toASCIIString());
        String path = outline.getRawPath().isEmpty() ? "/" : outline.getRawPath();
        fields = template.fields();
        literals = (outline.getRawQuery() == null ? path : path + "?" + outline.getRawQuery()).split(HOLE, -1);
        inPath = path.split(HOLE, -1).length - 1;
        if (literals.length != fields.size() + 1) {
            throw written.mistake("what follows \"#\" is never sent, so it cannot hold a {field}. Write \"#\" as %23.");
        }
    }

    /** The URL with a stand-in for each field. */
    URI outline() {
        return outline;
    }

    /** The path and query for a record. */
    String fill(Batch record) throws TaskFailure {
        StringBuilder url = new StringBuilder(literals[0]);
        for (int i = 0; i < fields.size(); i++) {
            FieldRef field = fields.get(i);
            url.append(escape(ValueText.of(field.type(), field.in(record), 0)));
            String next = literals[i + 1];
            int segmentStart = url.lastIndexOf("/") + 1;
            url.append(next);
            if (i < inPath && field.in(record).isNull(0)) {
                throw TaskFailure.permanent("\"" + field.name() + "\" is NULL, and the URL's path needs it");
            } else if (i < inPath && (i == inPath - 1 || next.contains("/"))) {
                checkSegment(url, segmentStart, field);
            }
        }
        return url.toString();
    }

    static String escape(String value) {
        return URLEncoder.encode(value, UTF_8).replace("+", "%20");
    }

    /** Servers read a segment of dots as a move, even when it is escaped, and an empty one as the folder above. */
    private static void checkSegment(CharSequence url, int start, FieldRef field) throws TaskFailure {
        int end = start;
        while (end < url.length() && url.charAt(end) == '.') {
            end++;
        }
        if (end - start <= 2 && (end == url.length() || "/?;".indexOf(url.charAt(end)) >= 0)) {
            throw TaskFailure.permanent("\"" + field.name() + "\" makes \"" + url.subSequence(start, end)
                    + "\" a segment of the URL's path, which would name another resource");
        }
    }
}
