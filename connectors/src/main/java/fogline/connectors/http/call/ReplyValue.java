package fogline.connectors.http.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.BytesColumn;
import fogline.api.data.Column;
import fogline.api.task.TaskFailure;
import fogline.engine.format.Chunk;
import fogline.engine.format.JsonSyntax;
import fogline.engine.format.Utf8;
import fogline.engine.value.BadValue;
import fogline.engine.value.ByteSink;
import fogline.engine.value.JsonValues;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The body of a reply as a {@code json} value. */
final class ReplyValue {
    private static final Pattern CHARSET = Pattern.compile("(?i)charset=\"?([a-z0-9][\\w.:-]*)");
    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);
    private static final byte[] NULL = "null".getBytes(UTF_8);

    private ReplyValue() {}

    /** Nothing is NULL, and text that is not JSON is a string. */
    static Column of(byte[] body, String contentType) throws TaskFailure {
        byte[] text = asUtf8(body, contentType);
        int mark = BYTE_ORDER_MARK.length;
        int from = text.length >= mark && Arrays.equals(text, 0, mark, BYTE_ORDER_MARK, 0, mark) ? mark : 0;
        int length = text.length - from;
        byte[] padded = Chunk.padded(text, from, text.length);
        int start = JsonSyntax.ANY_LAYOUT.skipSpace(padded, 0);
        int end = start == length ? start : endOfOnlyValue(padded, start, length);
        if (end < 0) {
            ByteSink string = new ByteSink(length + 2);
            JsonValues.writeString(padded, 0, length, string);
            return new BytesColumn(1, string.bytes(), new int[] {0, string.size()}, null);
        }
        return end == start || Arrays.equals(padded, start, end, NULL, 0, NULL.length)
                ? new BytesColumn(1, new byte[0], new int[2], new boolean[] {true})
                : new BytesColumn(1, Arrays.copyOfRange(padded, start, end), new int[] {0, end - start}, null);
    }

    /** Gives -1 unless the text is one JSON value. */
    private static int endOfOnlyValue(byte[] padded, int start, int length) {
        try {
            int end = JsonSyntax.ANY_LAYOUT.value(padded, start, 0);
            return JsonSyntax.ANY_LAYOUT.skipSpace(padded, end) == length ? end : -1;
        } catch (BadValue e) {
            return -1;
        }
    }

    private static byte[] asUtf8(byte[] body, String contentType) throws TaskFailure {
        Matcher named = CHARSET.matcher(contentType);
        Charset charset = named.find() && Charset.isSupported(named.group(1)) ? Charset.forName(named.group(1)) : UTF_8;
        if (charset.equals(UTF_8) && Utf8.isValid(body, 0, body.length)) {
            return body;
        }
        try {
            return charset.newDecoder().decode(ByteBuffer.wrap(body)).toString().getBytes(UTF_8);
        } catch (CharacterCodingException e) {
            throw TaskFailure.permanent("the reply is neither JSON nor text in " + charset.name());
        }
    }
}
