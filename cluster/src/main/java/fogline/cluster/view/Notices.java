package fogline.cluster.view;

import fogline.api.option.Mistakes;
import fogline.api.option.Setting;
import fogline.cluster.message.Notice;
import fogline.cluster.parcel.Parcel;
import fogline.engine.endpoint.Masker;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** This node's latest notices of each flow. They also go to its log. */
public final class Notices {
    public static final int KEPT = 20;
    private static final int LONGEST = 2000;

    private final String node;
    private final String token;
    private final Consumer<String> log;
    private final Map<String, Deque<Notice>> latest = new HashMap<>();

    public Notices(String node, String token, Consumer<String> log) {
        this.node = node;
        this.token = token;
        this.log = log;
    }

    /** Hides the site's token, the secrets of this node's environment, and those of these flows, which need not be valid. */
    public Masker masker(Parcel... flows) {
        List<Setting> settings = new ArrayList<>();
        Map<String, String> given = new HashMap<>();
        for (Parcel flow : flows) {
            new Mistakes().attempt(() -> flow.settings(System.getenv())).ifPresent(settings::add);
            given.putAll(flow.set());
        }
        return Masker.of(settings, given).and(List.of(token));
    }

    /** A line that repeats the one before is dropped. */
    public void add(String flow, long revision, String line) {
        String text = line.length() > LONGEST ? line.substring(0, LONGEST) + "..." : line;
        synchronized (this) {
            Deque<Notice> lines = latest.computeIfAbsent(flow, name -> new ArrayDeque<>());
            if (!lines.isEmpty()
                    && lines.getLast().text().equals(text)
                    && lines.getLast().revision() == revision) {
                return;
            } else if (lines.size() == KEPT) {
                lines.removeFirst();
            }
            lines.add(new Notice(Instant.now(), node, revision, text));
        }
        log.accept(flow + ": " + text);
    }

    public synchronized Map<String, List<Notice>> all() {
        return latest.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> List.copyOf(entry.getValue())));
    }

    public synchronized void keepOnly(Set<String> flows) {
        latest.keySet().retainAll(flows);
    }
}
