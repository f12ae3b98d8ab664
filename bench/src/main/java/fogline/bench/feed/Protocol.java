package fogline.bench.feed;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.DataOutputStream;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.regex.Pattern;

/** How a server sends one message after another, each in a frame or chunk of its own. */
public enum Protocol {
    WEBSOCKET("WebSocket", "ws"),
    EVENTS("server-sent events", "http"),
    LINES("JSON Lines", "http");

    private static final Pattern KEY = Pattern.compile("(?i)Sec-WebSocket-Key: *(\\S+)");
    private static final String KEY_SUFFIX = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    private static final int FINAL_TEXT_FRAME = 0x81;
    private static final int TWO_BYTES_OF_LENGTH = 126;

    private final String title;
    private final String scheme;

    Protocol(String title, String scheme) {
        this.title = title;
        this.scheme = scheme;
    }

    public String title() {
        return title;
    }

    String scheme() {
        return scheme;
    }

    String answer(String request) {
        return switch (this) {
            case WEBSOCKET ->
                "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                        + "Sec-WebSocket-Accept: " + accept(request) + "\r\n\r\n";
            case EVENTS -> chunked("text/event-stream");
            case LINES -> chunked("application/json");
        };
    }

    /** The message has from 126 to 65,535 bytes. */
    void write(byte[] message, DataOutputStream out) throws IOException {
        switch (this) {
            case WEBSOCKET -> {
                out.write(FINAL_TEXT_FRAME);
                out.write(TWO_BYTES_OF_LENGTH);
                out.writeShort(message.length);
                out.write(message);
            }
            case EVENTS -> chunk("event: update\ndata: ", message, "\n\n", out);
            case LINES -> chunk("", message, "\r\n", out);
        }
    }

    private static String chunked(String type) {
        return "HTTP/1.1 200 OK\r\nContent-Type: " + type + "\r\nTransfer-Encoding: chunked\r\n\r\n";
    }

    private static void chunk(String before, byte[] message, String after, DataOutputStream out) throws IOException {
        out.write((Integer.toHexString(before.length() + message.length + after.length()) + "\r\n" + before)
                .getBytes(US_ASCII));
        out.write(message);
        out.write((after + "\r\n").getBytes(US_ASCII));
    }

    private static String accept(String request) {
        String key = KEY.matcher(request).results().findFirst().orElseThrow().group(1);
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-1").digest((key + KEY_SUFFIX).getBytes(US_ASCII)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-1", e);
        }
    }
}
