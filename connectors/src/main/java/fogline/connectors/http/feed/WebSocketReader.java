package fogline.connectors.http.feed;

import fogline.connectors.http.client.Client;
import fogline.connectors.http.client.Reply;
import fogline.connectors.http.client.Target;
import fogline.connectors.http.socket.Connection;
import fogline.connectors.http.socket.WebSocket;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import javax.net.ssl.SSLContext;

/** Reads the messages of a WebSocket on the feed's thread, so a full spool holds the server back. */
public final class WebSocketReader implements Feed.Reader {
    private final Feed feed;
    private final Target target;
    private final SSLContext tls;
    private final List<String> greetings;

    public WebSocketReader(Feed feed, Target target, List<String> greetings) throws IOException {
        this.feed = feed;
        this.target = target;
        this.greetings = greetings;
        tls = target.tls().context();
    }

    @Override
    public boolean read() throws IOException {
        URI uri = feed.nextUri();
        try (Connection connection = new Connection(target.timeout())) {
            connection.open(uri, target.headers(), tls, Client.LONGEST_CONNECT);
            WebSocket socket = new WebSocket(connection, target.timeout().dividedBy(2));
            for (String greeting : greetings) {
                socket.send(greeting);
            }
            feed.connected();
            while (true) {
                feed.add(nextMessage(socket));
            }
        } catch (Connection.Refusal e) {
            throw Reply.failure(e.status(), e.headers(), " instead of opening a WebSocket");
        } catch (WebSocket.Ended e) {
            throw e;
        } catch (IOException e) {
            throw Client.explain(e);
        }
    }

    private Payload nextMessage(WebSocket socket) throws IOException {
        Payload message = new Payload(feed.limit());
        for (boolean whole = false; !whole; ) {
            whole = socket.readFrame(message::add);
            feed.heard();
        }
        return message;
    }
}
