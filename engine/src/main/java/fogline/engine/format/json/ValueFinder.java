package fogline.engine.format.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import fogline.engine.format.Chunk;
import fogline.engine.format.JsonStrings;
import fogline.engine.format.JsonSyntax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Checks records, and notes where the declared values lie. It serves one chunk at a time, and keeps what it has learnt
 * about the order of keys for the next.
 *
 * <p>A key that is spelled exactly as declared wins over other spellings, and of those the first wins. A key that is
 * repeated gives its last value.
 */
final class ValueFinder {
    /** Bounds the memory taken by input whose keys never repeat. */
    private static final int MOST_TEXT_KEPT = 32 << 10;

    private static final int GUESSES = 1 << 10;
    private static final byte[] NO_TEXT = new byte[Chunk.PADDING];

    private final JsonSyntax syntax;
    private final Spans spans;

    /** For each node, a member without text whose {@code next} is the first of the node's last object. */
    private final Member[] openings;

    /** For each node, the key of another spelling that last gave it a value in this chunk, and where that starts. */
    private final String[] otherKeys;

    private final int[] otherStarts;

    private final List<Map<String, Member>> known = new ArrayList<>();

    /** Members by the start of their text, to be tried before a key is read. */
    private final @Nullable Member[] guesses = new Member[GUESSES];

    private int textKept;
    private byte[] bytes = NO_TEXT;

    ValueFinder(JsonSyntax syntax, PathNode root) {
        this.syntax = syntax;
        this.spans = new Spans(root.slots());
        this.openings = new Member[root.slots()];
        this.otherKeys = new String[root.slots()];
        this.otherStarts = new int[root.slots()];
        for (int slot = 0; slot < openings.length; slot++) {
            openings[slot] = new Member(-1, bytes, 0, 0, "", null, List.of());
            known.add(new HashMap<>());
        }
    }

    Spans spans() {
        return spans;
    }

    void start(Chunk chunk) {
        bytes = chunk.bytes();
        Arrays.fill(otherStarts, 0);
    }

    /** Lets go of the chunk, and says whether there is room left to learn from another. */
    boolean finish() {
        bytes = NO_TEXT;
        return textKept < MOST_TEXT_KEPT;
    }

    /**
     * Fills the current row from the object at {@code start}, and gives the position after it.
     *
     * @param depth how many objects and arrays are around it
     * @throws BadValue if it is not valid
     */
    int object(PathNode node, int start, int depth) {
        byte[] text = bytes;
        long[] found = spans.all();
        int row = spans.startOfRow();
        Member member = openings[node.slot];
        int position = start + 1;
        while (true) {
            Member next = member.next;
            if (next == null || !next.isAt(text, position)) {
                next = text[position] == '}' ? null : findNext(node, member, position);
                if (next == null) {
                    break;
                }
            }
            member = next;
            int value = position + member.length;
            byte first = text[value];
            int slot = member.slot;
            if (slot >= 0 && first > ' ' && !JsonSyntax.isContainer(first)) {
                position = first == '"' ? string(text, value, slot) : JsonSyntax.unquoted(text, value);
                found[row + slot] = Spans.of(value, position);
            } else {
                position = value(member, syntax.skipSpace(text, value), depth + 1);
            }
        }
        int end = syntax.skipSpace(text, position) + 1;
        found[row + node.slot] = Spans.of(start, end);
        return end;
    }

    private int string(byte[] text, int start, int slot) {
        int end = JsonStrings.endOfSimple(text, start);
        if (end >= 0) {
            return end;
        }
        spans.suspect(slot);
        return JsonStrings.end(text, start);
    }

    /** Finds a member that was not expected. Gives null at the end of the object. */
    private @Nullable Member findNext(PathNode node, Member previous, int from) {
        int place = (Member.hashToColon(bytes, from) + node.slot) & (GUESSES - 1);
        Member member = guesses[place];
        boolean first = previous.length == 0;
        if (member == null || member.owner != node.slot || member.isFirst != first || !member.isAt(bytes, from)) {
            member = readNext(node, previous, from);
            if (member == null || textKept >= MOST_TEXT_KEPT) {
                return member;
            }
            guesses[place] = member;
        }
        previous.next = member;
        return member;
    }

    private @Nullable Member readNext(PathNode node, Member previous, int from) {
        int key = previous.length == 0 ? syntax.skipSpace(bytes, from) : syntax.next(bytes, from, '}');
        if (bytes[key] == '}') {
            return null;
        }
        int endOfKey = JsonSyntax.key(bytes, key);
        int value = syntax.colon(bytes, endOfKey);
        String text = new String(bytes, from, value - from, ISO_8859_1);
        Member member = known.get(node.slot).get(text);
        if (member == null) {
            member = newMember(node, JsonStrings.text(bytes, key, endOfKey).toString(), from, value);
            if (textKept < MOST_TEXT_KEPT) {
                known.get(node.slot).put(text, member);
                textKept += member.length;
            }
        }
        return member;
    }

    private Member newMember(PathNode node, String key, int from, int to) {
        Member member = new Member(node.slot, bytes, from, to, key, node.member(key), node.otherSpellings(key));
        node.noteKey(key);
        if (member.exact != null) {
            member.exact.markSeen();
        }
        for (PathNode other : member.otherSpellings) {
            other.markSeen();
        }
        return member;
    }

    private int value(Member member, int start, int depth) {
        int end = member.exact == null ? -1 : value(member.exact, start, depth);
        for (int i = 0; i < member.otherSpellings.size(); i++) {
            PathNode other = member.otherSpellings.get(i);
            if (!isFound(other) || wasFoundAs(member.key, other)) {
                end = value(other, start, depth);
                otherKeys[other.slot] = member.key;
                otherStarts[other.slot] = start;
            }
        }
        return end >= 0 ? end : syntax.value(bytes, start, depth);
    }

    private int value(PathNode node, int start, int depth) {
        if (isFound(node)) {
            forget(node);
        }
        int end;
        if (bytes[start] == '{' && node.hasMembers()) {
            JsonSyntax.checkDepth(depth);
            end = object(node, start, depth);
        } else if (bytes[start] == '[' && node.hasElements()) {
            end = array(node, start, depth);
        } else {
            end = syntax.value(bytes, start, depth);
        }
        spans.set(node.slot, start, end);
        spans.suspect(node.slot);
        return end;
    }

    private int array(PathNode node, int start, int depth) {
        int position = syntax.open(bytes, start, depth);
        for (int index = 0; bytes[position] != ']'; index++) {
            PathNode element = node.element(index);
            if (element != null) {
                element.markSeen();
            }
            int end = element == null ? syntax.value(bytes, position, depth + 1) : value(element, position, depth + 1);
            position = syntax.next(bytes, end, ']');
        }
        return position + 1;
    }

    private boolean isFound(PathNode node) {
        return spans.get(spans.rows(), node.slot) != 0;
    }

    private boolean wasFoundAs(String key, PathNode node) {
        return Spans.start(spans.get(spans.rows(), node.slot)) == otherStarts[node.slot]
                && key.equals(otherKeys[node.slot]);
    }

    private void forget(PathNode node) {
        spans.set(node.slot, 0, 0);
        for (PathNode child : node.children()) {
            forget(child);
        }
    }
}
