package fogline.cluster.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.hazelcast.core.HazelcastException;
import com.hazelcast.core.MemberLeftException;
import com.hazelcast.spi.exception.TargetNotMemberException;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

class TroublesTest {
    @Test
    void aNodeThatHasLeftIsToldInPlainWordsHoweverItIsWrapped() {
        Exception raw = new TargetNotMemberException("Not Member! target: [127.0.0.1]:5702, partitionId: -1");

        assertThat(List.of(raw, new CompletionException(raw), new HazelcastException(new MemberLeftException("gone"))))
                .map(Troubles::describe)
                .containsOnly("a node has left the site, and the others are taking over its work");
    }

    @Test
    void anotherFaultIsNotBlamedOnANode() {
        assertThat(Troubles.describe(new IllegalStateException("odd"))).contains("odd");
    }
}
