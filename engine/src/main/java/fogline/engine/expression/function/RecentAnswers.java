package fogline.engine.expression.function;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what slow work gave for short texts, since names, topics and statuses repeat. Threads may share it. */
final class RecentAnswers<T> {
    private static final int LONGEST = 64;
    private static final int PLACES = 1 << 15;

    /** A pattern that comes from a record is used once, and is not worth a table. */
    private static final int USES_BEFORE_TABLE = 1_000;

    private record Answer<T>(String text, T value) {}

    private final Function<String, T> work;

    // A race costs at most a repeat of the work, since an answer never changes.
    private @Nullable Answer<T> @Nullable [] answers;
    private int uses;

    RecentAnswers(Function<String, T> work) {
        this.work = work;
    }

    T to(String text) {
        @Nullable Answer<T>[] table = answers;
        if (table == null || text.length() > LONGEST) {
            if (table == null && ++uses >= USES_BEFORE_TABLE) {
                answers = newTable();
            }
            return work.apply(text);
        }
        int place = HashCommon.mix(text.hashCode()) & (PLACES - 1);
        Answer<T> answer = table[place];
        if (answer == null || !answer.text().equals(text)) {
            answer = new Answer<>(text, work.apply(text));
            table[place] = answer;
        }
        return answer.value();
    }

    @SuppressWarnings("unchecked")
    private @Nullable Answer<T>[] newTable() {
        return (Answer<T>[]) new Answer<?>[PLACES];
    }
}
