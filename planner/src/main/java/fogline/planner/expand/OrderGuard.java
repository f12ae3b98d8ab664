package fogline.planner.expand;

import java.util.List;
import java.util.Set;

/** Keeps a stream whose instances have changed its order from a step whose results would change with it. */
final class OrderGuard {
    /** A step's instances would change the order that a later step depends on, so it must have only one. */
    static final class MustGather extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final String step;

        MustGather(String step) {
            this.step = step;
        }
    }

    private final Traits traits;
    private final Set<String> gathered;

    /** @param gathered the steps that have been made to gather already */
    OrderGuard(Traits traits, Set<String> gathered) {
        this.traits = traits;
        this.gathered = gathered;
    }

    /** For a step that keeps the lanes of its input. */
    void checkLanes(Rule rule, Spread input) {
        List<String> key = rule.step().needs().key().orElse(List.of());
        for (Spread.Shuffle shuffle : input.shuffles()) {
            if (rule.step().needs().dependsOnOrder() && !shuffle.kept().isWithin(key)) {
                String cause = shuffle.cause().step().name();
                if (shuffle.cause().copies() < 2 && !gathered.contains(cause)) {
                    throw new MustGather(cause);
                }
                throw rule.mistake("depends on the order of its records, and the copies of \"" + cause
                        + "\" keep that only for each of their own keys. Group it by those too, or remove the copies.");
            }
        }
    }

    /** For a step that merges them. Time stands still in a merge of finite input. */
    void checkGathering(Rule rule, Spread input) {
        checkLanes(rule, input);
        input.shuffles().stream()
                .filter(Spread.Shuffle::stopsTime)
                .findFirst()
                .ifPresent(shuffle -> traits.judgeOfLateness(rule.step()).ifPresent(judge -> {
                    throw judge.key()
                            .mistake("step " + judge.key() + " would see no record as late once the copies of "
                                    + shuffle.cause().step().key()
                                    + " are merged. Remove the copies, or the source's \"lateness\".");
                }));
    }
}
