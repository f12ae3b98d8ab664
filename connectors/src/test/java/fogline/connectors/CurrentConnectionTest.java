package fogline.connectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CurrentConnectionTest {
    private final List<String> ended = new ArrayList<>();
    private final CurrentConnection<String> current = new CurrentConnection<>(ended::add);

    @Test
    void eachConnectionIsEndedOnce() throws IOException {
        current.adopt("first");
        current.drop();
        current.adopt("second");
        assertThat(current.get()).isEqualTo("second");
        current.close();
        current.close();
        assertThat(ended).containsExactly("first", "second");
    }

    @Test
    void aConnectionThatIsReadyOnlyAfterClosingIsNotLeftOpen() {
        current.close();
        assertThatThrownBy(() -> current.adopt("late")).isInstanceOf(IOException.class);
        assertThat(ended).containsExactly("late");
    }
}
