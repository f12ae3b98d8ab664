package fogline.planner.expand;

import fogline.api.option.Named;
import fogline.api.option.Setting;
import fogline.api.option.Shapes;
import fogline.api.step.Input;
import fogline.engine.flow.Node;
import fogline.engine.format.Metadata;
import fogline.engine.share.LaneKey;
import fogline.planner.split.CheckedFlow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a step needs of the way in which its records reach it, given the rest of its flow. */
final class Traits {
    private final List<CheckedFlow.Step> ordered;
    private final Map<String, List<CheckedFlow.Step>> readers = new HashMap<>();
    private final boolean withLateness;

    Traits(CheckedFlow flow) {
        Map<String, CheckedFlow.Step> steps = new HashMap<>();
        for (CheckedFlow.Step step : flow.steps()) {
            steps.put(step.name(), step);
            step.feeds()
                    .forEach(feed -> readers.computeIfAbsent(feed.link().from(), key -> new ArrayList<>())
                            .add(step));
        }
        ordered = flow.flow().nodes().stream()
                .flatMap(node -> Stream.ofNullable(steps.get(node.name())))
                .toList();
        withLateness = ordered.stream()
                .anyMatch(step -> step.node() instanceof Node.Read
                        && step.needs().option("lateness").isPresent());
    }

    /** The user's steps, each after its inputs. */
    List<CheckedFlow.Step> ordered() {
        return ordered;
    }

    /** The fields of a source that read {@code $site}. */
    static LaneKey siteKey(CheckedFlow.Step source) {
        Set<String> fields = new HashSet<>();
        for (Named<Setting> field :
                source.verb().value().find("fields").map(Setting::entries).orElse(List.of())) {
            List<String> from = field.value()
                    .find("from")
                    .map(Shapes.listOf(Shapes.TEXT)::read)
                    .orElse(List.of());
            if (from.stream().map(Metadata::of).toList().equals(List.of(Metadata.SITE))) {
                fields.add(field.name());
            }
        }
        return new LaneKey(List.of(fields));
    }

    /** Finite input has one result, in which time is that of all sites together.  */
    boolean needsTimeOfAllSites(CheckedFlow.Step step) {
        return mayBeLate(step) && step.needs().followsTime();
    }

    /** The fields by which a step's copies share its records. One that remembers nothing takes those of a later step. */
    List<String> keyForCopies(Rule rule) {
        CheckedFlow.Step step = rule.step();
        Optional<List<String>> own = step.needs().key();
        if (own.isPresent()) {
            if (own.get().isEmpty()) {
                throw rule.mistake("needs all its records in one place, so it cannot have " + rule.copies()
                        + " copies. Give it a key with \"by\", or remove the copies.");
            }
            return own.get();
        }
        List<String> common =
                new ArrayList<>(step.feeds().get(0).link().input().schema().names());
        step.feeds()
                .forEach(feed -> common.retainAll(feed.link().input().schema().names()));
        List<String> later = new ArrayList<>(common);
        List<List<String>> keys = behind(step).stream()
                .flatMap(reader -> reader.needs().key().stream())
                .filter(key -> !key.isEmpty())
                .toList();
        keys.forEach(later::retainAll);
        if (!keys.isEmpty() && !later.isEmpty()) {
            return later;
        }
        Input input = step.node().inputs().get(0).input();
        List<String> used = common.stream()
                .filter(name -> input.uses(input.schema().indexOf(name)))
                .toList();
        if (common.isEmpty()) {
            throw rule.mistake("has inputs without a field in common, by which its copies could share them.");
        }
        return used.isEmpty() ? common.subList(0, 1) : used;
    }

    /** Whether its input is finite, and may hold late records. */
    boolean mayBeLate(CheckedFlow.Step step) {
        return withLateness && !step.needs().isLive();
    }

    /** The first that tells late records from others, of a step and those behind it. */
    Optional<CheckedFlow.Step> judgeOfLateness(CheckedFlow.Step step) {
        return Stream.concat(Stream.of(step), behind(step).stream())
                .filter(each -> each.needs().followsTime())
                .findFirst();
    }

    private List<CheckedFlow.Step> behind(CheckedFlow.Step step) {
        List<CheckedFlow.Step> found = new ArrayList<>(List.of(step));
        Set<String> seen = new HashSet<>();
        for (int next = 0; next < found.size(); next++) {
            readers.getOrDefault(found.get(next).name(), List.of()).stream()
                    .filter(reader -> seen.add(reader.name()))
                    .forEach(found::add);
        }
        return found.subList(1, found.size());
    }
}
