package fogline.cluster.site;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.hazelcast.cluster.Member;
import com.hazelcast.config.Config;
import com.hazelcast.config.ExecutorConfig;
import com.hazelcast.core.HazelcastException;
import com.hazelcast.core.HazelcastInstance;
import fogline.cluster.member.SiteMember;
import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.Refused;
import fogline.engine.yaml.Passwords;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The nodes of the site, this one among them, and the questions that they answer. */
final class Peers {
    /** The member attribute that holds the URL of a node's API. */
    static final String API = "api";

    private static final String EXECUTOR = "fogline-site";
    private static final Duration PATIENCE = Duration.ofSeconds(3);
    private static final Duration LONG_PATIENCE = Duration.ofMinutes(3);

    /** A question may wait for a checkpoint, and must not hold up the others. */
    private static final int THREADS = 256;

    private final HazelcastInstance member;

    Peers(HazelcastInstance member) {
        this.member = member;
    }

    /** Gives a node's answer. A {@link Refused} or an IOException reaches whoever {@linkplain Topic#call called}. */
    interface Answering<Q, A> {
        A answer(Q question) throws IOException;
    }

    /** @param refusal empty if there is an answer */
    private record Reply(
            int status, @JsonSetter(nulls = Nulls.SET) Optional<Refused.Body> refusal, String json) {}

    /** A kind of question, which every node declares. */
    final class Topic<Q, A> {
        private final String name;
        private final Class<Q> question;
        private final Class<A> answer;
        private final Answering<Q, A> answering;

        private Topic(String name, Class<Q> question, Class<A> answer, Answering<Q, A> answering) {
            this.name = name;
            this.question = question;
            this.answer = answer;
            this.answering = answering;
        }

        /** By address, the answers of those nodes that give one in time. */
        Map<String, A> ask(Collection<Member> nodes, Q what) {
            Map<Member, Future<String>> asked = new LinkedHashMap<>();
            nodes.forEach(node -> asked.put(node, send(node, what)));
            long deadline = System.nanoTime() + PATIENCE.toNanos();
            Map<String, A> answers = new LinkedHashMap<>();
            asked.forEach((node, pending) -> await(pending, deadline)
                    .filter(reply -> reply.refusal().isEmpty())
                    .ifPresent(
                            reply -> answers.put(SiteMember.addressOf(node), JsonRecords.read(reply.json(), answer))));
            return answers;
        }

        Map<String, A> askAll(Q what) {
            return ask(all(), what);
        }

        /** Asks the node with this address, and waits for as long as it may need. */
        A call(String address, Q what) throws IOException {
            Reply reply = at(address)
                    .flatMap(node -> await(send(node, what), System.nanoTime() + LONG_PATIENCE.toNanos()))
                    .orElseThrow(() -> new IOException("the node " + address + " does not answer"));
            if (reply.refusal().isPresent()) {
                throw new Refused(reply.status(), reply.refusal().get());
            }
            return JsonRecords.read(reply.json(), answer);
        }

        /** Does not wait. */
        void tell(Member node, Q what) {
            var unused = send(node, what);
        }

        String answer(String json) {
            try {
                return JsonRecords.text(new Reply(
                        0, Optional.empty(), JsonRecords.text(answering.answer(JsonRecords.read(json, question)))));
            } catch (IOException | RuntimeException e) {
                Refused refused = e instanceof Refused own
                        ? own
                        : new Refused(HttpURLConnection.HTTP_INTERNAL_ERROR, Passwords.masked(Troubles.describe(e)));
                return JsonRecords.text(new Reply(refused.status(), Optional.of(refused.body()), ""));
            }
        }

        private Future<String> send(Member node, Q what) {
            return member.getExecutorService(EXECUTOR).submitToMember(new Question(name, JsonRecords.text(what)), node);
        }
    }

    <Q, A> Topic<Q, A> topic(String name, Class<Q> question, Class<A> answer, Answering<Q, A> answering) {
        Topic<Q, A> topic = new Topic<>(EXECUTOR + "." + name, question, answer, answering);
        member.getUserContext().put(topic.name, topic);
        return topic;
    }

    /** The oldest first. */
    List<Member> all() {
        return List.copyOf(member.getCluster().getMembers());
    }

    static void configure(Config config) {
        config.addExecutorConfig(new ExecutorConfig(EXECUTOR, THREADS).setStatisticsEnabled(false));
    }

    Optional<Member> at(String address) {
        return all().stream()
                .filter(node -> SiteMember.addressOf(node).equals(address))
                .findFirst();
    }

    boolean isOldest() {
        return all().get(0).localMember();
    }

    String here() {
        return SiteMember.addressOf(member.getCluster().getLocalMember());
    }

    private static Optional<Reply> await(Future<String> answer, long deadline) {
        try {
            return Optional.of(answer.get(Math.max(0, deadline - System.nanoTime()), TimeUnit.NANOSECONDS))
                    .filter(json -> !json.isEmpty())
                    .map(json -> JsonRecords.read(json, Reply.class));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        } catch (ExecutionException | TimeoutException | HazelcastException e) {
            return Optional.empty();
        }
    }
}
