package fogline.api.step;

/** A fact about a step that its {@link Plan} does not show. Sites, the planner and the journal go by these. */
public enum Trait {
    /** It has state only to keep the order of its records, so any record may go to any instance. */
    FORGETFUL,
    /** It judges lateness for each input on its own, even if there is only one. */
    ALIGNS_INPUTS,
    /** Its results follow from the records' times, whatever the order in which they arrive. */
    IGNORES_ARRIVAL_ORDER,
    /** It takes late records like any others. {@link Purity#RECORDS} says so too. */
    IGNORES_LATENESS,
    /** Of two records with the same time, it takes the one that came first or last. */
    SETTLES_TIES_BY_ORDER,
    /** Some of its records leave as time passes or input ends, and not as others arrive. */
    EMITS_BY_TIME,
    /** It outputs windows of a fixed length in time, none of which is ever late. */
    TIME_WINDOWS,
    /** It makes its flow a process, which keeps a journal. */
    MAKES_A_PROCESS,
    /** Runs start before it, though it has state and may output fewer records than it takes. */
    CONTINUES_RUNS
}
