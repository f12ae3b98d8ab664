package fogline.connectors.http.call;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fogline.api.data.BytesColumn;
import fogline.api.task.TaskFailure;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplyValueTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "unheard-of", "_illegal"})
    void aReplyIsUtf8UnlessItNamesAnotherKnownCharset(String charset) throws TaskFailure {
        BytesColumn value = (BytesColumn) ReplyValue.of("é".getBytes(UTF_8), "text/plain; charset=" + charset);
        assertThat(value.string(0)).isEqualTo("\"é\"");
    }
}
