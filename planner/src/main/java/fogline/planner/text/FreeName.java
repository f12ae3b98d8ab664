package fogline.planner.text;

import java.util.function.Predicate;

/** Numbers a name that is taken. */
public final class FreeName {
    private FreeName() {}

    /** The wanted name, or else the first that is free of those with the separator and 2, 3 and so on. */
    public static String of(String wanted, String separator, Predicate<String> isFree) {
        String name = wanted;
        for (int number = 2; !isFree.test(name); number++) {
            name = wanted + separator + number;
        }
        return name;
    }
}
