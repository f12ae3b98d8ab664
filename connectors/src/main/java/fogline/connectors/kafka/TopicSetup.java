package fogline.connectors.kafka;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.TopicExistsException;

/** Makes topics, and looks at their settings. */
public final class TopicSetup {
    /** The settings under which no message goes until it is deleted. */
    public static final Map<String, String> KEEPING_ALL =
            Map.of("cleanup.policy", "delete", "retention.ms", "-1", "retention.bytes", "-1");

    private TopicSetup() {}

    /** {@link #KEEPING_ALL}, and one more setting. */
    public static Map<String, String> keepingAll(String setting, int value) {
        Map<String, String> settings = new HashMap<>(KEEPING_ALL);
        settings.put(setting, Integer.toString(value));
        return settings;
    }

    /** Tells whether it was missing. */
    public static boolean create(Admin admin, String topic, int partitions, Map<String, String> settings)
            throws ExecutionException, InterruptedException {
        try {
            admin.createTopics(
                            List.of(new NewTopic(topic, Optional.of(partitions), Optional.empty()).configs(settings)))
                    .all()
                    .get();
            return true;
        } catch (ExecutionException e) {
            if (!(e.getCause() instanceof TopicExistsException)) {
                leaveToOperator(e);
            }
            return false;
        }
    }

    public static TopicDescription describe(Admin admin, String topic) throws ExecutionException, InterruptedException {
        return requireNonNull(
                admin.describeTopics(List.of(topic)).allTopicNames().get().get(topic));
    }

    /** Whether it has the settings {@link #KEEPING_ALL}, as far as this user may know. */
    public static boolean keepsAll(Admin admin, String topic) throws ExecutionException, InterruptedException {
        try {
            Config config = settings(admin, topic);
            return KEEPING_ALL.entrySet().stream()
                    .allMatch(setting -> setting.getValue()
                            .equals(config.get(setting.getKey()).value()));
        } catch (ExecutionException e) {
            leaveToOperator(e);
            return true;
        }
    }

    static Config settings(Admin admin, String topic) throws ExecutionException, InterruptedException {
        ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic);
        return requireNonNull(
                admin.describeConfigs(List.of(resource)).all().get().get(resource));
    }

    /** Who may not create, configure or inspect topics uses them as the cluster's operator has made them. */
    static void leaveToOperator(ExecutionException refusal) throws ExecutionException {
        if (!(refusal.getCause() instanceof AuthorizationException)) {
            throw refusal;
        }
    }
}
