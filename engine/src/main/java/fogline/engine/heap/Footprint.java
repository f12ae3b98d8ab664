package fogline.engine.heap;

import fogline.api.data.Batch;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the memory that an object keeps alive, so that no step has to count its own.
 *
 * <p>It works in a heap that is nearly full, so it follows only a sample of each large collection. It only reads, and
 * the step may be at work meanwhile.
 */
final class Footprint {
    private static final int SAMPLES = 512;
    private static final int FEWEST_SAMPLES = 8;
    private static final int MOST_OBJECTS = 40_000;
    private static final int HEADER = 16;
    private static final int REFERENCE = 4;
    private static final int ENTRY = 40;
    private static final Map<Class<?>, Integer> WIDTHS =
            Map.of(long.class, 8, double.class, 8, short.class, 2, char.class, 2, byte.class, 1, boolean.class, 1);

    /** A step may refer to its host, and so to every other step. */
    private static final Set<String> HOSTS = Set.of("fogline.engine.runtime", "fogline.engine.errand");

    /** @param standsFor how many like it were passed over, with itself */
    private record Sample(Object object, double standsFor) {}

    private record Layout(long bytes, List<Field> references) {}

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<Class<?>, Layout> layouts = new HashMap<>();
    private final Deque<Sample> waiting = new ArrayDeque<>();

    private Footprint() {}

    static long of(Object root) {
        Footprint walk = new Footprint();
        walk.follow(root, 1, 1);
        double bytes = 0;
        while (!walk.waiting.isEmpty()) {
            Sample next = walk.waiting.removeFirst();
            bytes += next.standsFor() * walk.visit(next.object(), next.standsFor());
        }
        return (long) bytes;
    }

    /** Gives its own bytes, and follows what it refers to. */
    private long visit(Object object, double standsFor) {
        Class<?> type = object.getClass();
        if (type.isArray()) {
            if (object instanceof Object[] elements) {
                sample(Arrays.asList(elements), standsFor);
            }
            return HEADER + (long) Array.getLength(object) * width(type.getComponentType());
        }
        if (String.valueOf(type.getModule().getName()).startsWith("java.")) {
            return visitClosed(object, standsFor);
        }
        Layout layout = layouts.computeIfAbsent(type, Footprint::layoutOf);
        for (Field field : layout.references()) {
            try {
                follow(field.get(object), standsFor, standsFor);
            } catch (IllegalAccessException e) {
                throw new LinkageError("a field that was opened is closed", e);
            }
        }
        return layout.bytes();
    }

    /** The JDK's classes do not show their fields. */
    private long visitClosed(Object object, double standsFor) {
        if (object instanceof Collection<?> elements) {
            sample(elements, standsFor);
            return ENTRY + (long) elements.size() * (elements instanceof RandomAccess ? REFERENCE : ENTRY);
        } else if (object instanceof Map<?, ?> map) {
            sample(map.keySet(), standsFor);
            sample(map.values(), standsFor);
            return ENTRY + (long) map.size() * ENTRY;
        } else if (object instanceof CharSequence text) {
            return ENTRY + (long) text.length();
        } else if (object instanceof ByteBuffer buffer) {
            return 2L * ENTRY + buffer.remaining();
        }
        return HEADER + (object instanceof BitSet bits ? (long) bits.size() / Byte.SIZE : 0);
    }

    private void sample(Collection<?> elements, double standsFor) {
        int wanted = (int) Math.max(FEWEST_SAMPLES, SAMPLES / standsFor);
        List<Object> taken = new ArrayList<>();
        long count = 0;
        long stride = 1;
        Object before = null;
        try {
            for (Object element : elements) {
                if (element != null && !isSame(element, before) && count++ % stride == 0) {
                    taken.add(element);
                    if (taken.size() == 2 * wanted) {
                        taken = everyOther(taken);
                        stride *= 2;
                    }
                }
                before = element;
            }
        } catch (RuntimeException changed) {
            // The step is at work, and what was seen so far has to do.
        }
        for (Object element : taken) {
            follow(element, standsFor * (double) count / taken.size(), standsFor);
        }
    }

    /** @param holders how many the object that refers to it stands for */
    private void follow(@Nullable Object object, double standsFor, double holders) {
        if (object != null
                && seen.size() < MOST_OBJECTS
                && !HOSTS.contains(object.getClass().getPackageName())
                && seen.add(object)) {
            // Where many small objects refer to batches, they are those batches' rows.
            double sharers = object instanceof Batch batch ? Math.max(1, Math.min(holders, batch.size())) : 1;
            waiting.add(new Sample(object, standsFor / sharers));
        }
    }

    private static Layout layoutOf(Class<?> type) {
        long bytes = HEADER;
        List<Field> references = new ArrayList<>();
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    bytes += width(field.getType());
                    if (!field.getType().isPrimitive() && field.trySetAccessible()) {
                        references.add(field);
                    }
                }
            }
        }
        return new Layout(bytes, references);
    }

    private static List<Object> everyOther(List<Object> all) {
        List<Object> half = new ArrayList<>();
        for (int i = 0; i < all.size(); i += 2) {
            half.add(all.get(i));
        }
        return half;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(Object one, @Nullable Object other) {
        return one == other;
    }

    private static int width(Class<?> type) {
        return WIDTHS.getOrDefault(type, REFERENCE);
    }
}
