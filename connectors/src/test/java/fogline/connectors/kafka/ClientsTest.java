package fogline.connectors.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.connectors.BrokerUri;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.common.errors.DisconnectException;
import org.apache.kafka.common.errors.NetworkException;
import org.apache.kafka.common.errors.TimeoutException;
import org.junit.jupiter.api.Test;

class ClientsTest {
    @Test
    void aRequestThatIsCutOffReadsLikeAnyOtherSilence() {
        BrokerUri uri = new BrokerUri(
                "kafka", List.of(new BrokerUri.Server("127.0.0.1", 9)), Optional.empty(), Optional.empty(), "t");
        Clients clients = new Clients(new Topic(uri, Optional.empty(), "PLAIN", Map.of()));
        Exception cancelled = new DisconnectException("Cancelled createTopics request with correlation id 3");

        assertThat(List.of(new TimeoutException("Timed out", cancelled), new NetworkException("Disconnected")))
                .allSatisfy(cause -> assertThat(clients.describe(new ExecutionException(cause)))
                        .endsWith("/t does not answer"));
    }
}
