package fogline.engine.format.json;

import static java.util.Objects.requireNonNull;

import fogline.api.data.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A place in a record that some field reads, or that lies on the way to one. All threads of a source share the tree. */
final class PathNode {
    private static final int MOST_KEYS_KEPT = 1000;

    /** Its number in the tree, from 0 at the root. */
    final int slot;

    private final List<PathNode> tree;
    private final Map<String, PathNode> members = new LinkedHashMap<>();
    private final Map<String, List<PathNode>> membersByFoldedKey = new HashMap<>();
    private final Map<Integer, PathNode> elements = new HashMap<>();
    private final List<PathNode> children = new ArrayList<>();
    private final Set<String> keysSeen = new TreeSet<>();
    private volatile boolean seen;

    private PathNode(List<PathNode> tree) {
        this.tree = tree;
        this.slot = tree.size();
    }

    static PathNode root() {
        return added(new ArrayList<>());
    }

    /** How many nodes the whole tree has. */
    int slots() {
        return tree.size();
    }

    PathNode addMember(String key) {
        PathNode member = members.get(key);
        if (member == null) {
            member = addChild();
            members.put(key, member);
            membersByFoldedKey.putIfAbsent(Names.fold(key), new ArrayList<>());
            requireNonNull(membersByFoldedKey.get(Names.fold(key))).add(member);
        }
        return member;
    }

    PathNode addElement(int index) {
        return elements.computeIfAbsent(index, absent -> addChild());
    }

    List<PathNode> children() {
        return children;
    }

    boolean hasMembers() {
        return !members.isEmpty();
    }

    boolean hasElements() {
        return !elements.isEmpty();
    }

    @Nullable
    PathNode member(String key) {
        return members.get(key);
    }

    @Nullable
    PathNode element(int index) {
        return elements.get(index);
    }

    /**
     * The members that are spelled otherwise but read this key. Where both {@code t} and {@code T} are declared, they
     * are different things, and neither stands in for the other.
     */
    List<PathNode> otherSpellings(String key) {
        PathNode exact = members.get(key);
        List<PathNode> others = new ArrayList<>();
        for (PathNode member : membersByFoldedKey.getOrDefault(Names.fold(key), List.of())) {
            if (exact == null || (member != exact && !(member.children.isEmpty() && exact.children.isEmpty()))) {
                others.add(member);
            }
        }
        return others;
    }

    boolean wasSeen() {
        return seen;
    }

    void markSeen() {
        if (!seen) {
            seen = true;
        }
    }

    synchronized void noteKey(String key) {
        if (keysSeen.size() < MOST_KEYS_KEPT && key.length() < MOST_KEYS_KEPT) {
            keysSeen.add(key);
        }
    }

    /** The keys that objects in this place have had. */
    synchronized List<String> keysSeen() {
        return List.copyOf(keysSeen);
    }

    private PathNode addChild() {
        PathNode child = added(tree);
        children.add(child);
        return child;
    }

    private static PathNode added(List<PathNode> tree) {
        PathNode node = new PathNode(tree);
        tree.add(node);
        return node;
    }
}
