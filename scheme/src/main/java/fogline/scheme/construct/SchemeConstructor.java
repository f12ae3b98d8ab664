package fogline.scheme.construct;

import static java.util.Objects.requireNonNull;

import fogline.api.option.FlowException;
import fogline.api.option.Mistake;
import fogline.api.option.Place;
import fogline.scheme.code.SourceFile;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Library;
import fogline.scheme.library.Slot;
import fogline.scheme.meaning.Program;
import fogline.scheme.syntax.SchemePrinter;
import fogline.scheme.syntax.SchemeReader;
import fogline.scheme.syntax.TypedTexts;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Scheme;
import fogline.scheme.tree.Use;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Edits schemes. It keeps no state: an edit takes a scheme's text and a path from {@link #view}, and gives the new text. An edit
 * that would bring a mistake throws a {@link FlowException}, and so does a text that cannot be read.
 */
public record SchemeConstructor(Library library) {
    /** A new scheme, which is one hole. */
    public static final String EMPTY = "?;\n";

    public TreeView view(String text) {
        return TreeView.of(read(text), library);
    }

    /** What fits in a hole, or in place of anything else. */
    public Offer offer(String text, String path) {
        Scheme scheme = read(text);
        Position.of(scheme, path).node();
        return new Fitting(scheme, path, library).offer();
    }

    /** Puts in one of the elements on offer. What it needs becomes holes, and so does an ending that its body then lacks. */
    public String choose(String text, String path, String phrase) {
        Scheme scheme = read(text);
        Position position = Position.of(scheme, path);
        Place place = position.node().place();
        Use use = library.find(phrase)
                .flatMap(new Fitting(scheme, path, library)::blank)
                .orElseThrow(
                        () -> new FlowException(place, "\"" + phrase + "\" is not among the elements that fit here."));
        return checked(scheme, filled(scheme, position, use), place);
    }

    /** Puts in a name, a type, modifiers, a parameter, a value or free text. */
    public String type(String text, String path, String typed) {
        Scheme scheme = read(text);
        Position position = Position.of(scheme, path);
        Place place = position.node().place();
        Slot slot = position.slot();
        if (!Fitting.isTyped(slot.kind())) {
            throw new FlowException(place, slot.kind().withArticle() + " is chosen from the elements, and not typed.");
        }
        Use owner = position.owner().orElseThrow();
        Node node = slot.kind() == Kind.VALUE
                ? SchemeReader.value("typed", typed, owner.element(), library)
                : TypedTexts.read(typed.strip(), slot, owner.element(), place);
        Position outer = requireNonNull(position.outer());
        return checked(
                scheme,
                slot.name().equals("type")
                        ? outer.replaced(new Blanks(library).returning(owner.with(slot.name(), List.of(node))))
                        : filled(scheme, position, node),
                place);
    }

    /** Adds a hole at one of the view's openings. New modifiers start as "public". */
    public String insert(String text, String path) {
        Scheme scheme = read(text);
        Position position = Position.of(scheme, path);
        Place place = position.owner().map(Use::place).orElse(Node.NOWHERE);
        if (!position.isOpen()) {
            throw new FlowException(place, "nothing more can stand here.");
        }
        Node item = new Blanks(library).item(position.slot());
        return checked(scheme, position.changed(nodes -> nodes.add(position.index(), item)), place);
    }

    /** What its element needs leaves a hole behind. */
    public String remove(String text, String path) {
        Scheme scheme = read(text);
        Position position = Position.of(scheme, path);
        Place place = position.node().place();
        Scheme without = position.changed(nodes -> nodes.remove(position.index()));
        boolean needed = position.slot().count() == Slot.Count.ONE
                || (position.slot().kind() == Kind.BRANCH && position.siblings().size() == 1)
                || !added(scheme, without).isEmpty();
        return checked(scheme, needed ? position.replaced(new Blanks(library).item(position.slot())) : without, place);
    }

    /** The code so far by file name, with a question mark for each hole. The {@code writer} is such as {@code JavaFiles::of}. */
    public Map<String, String> preview(String text, BiFunction<Program, String, List<SourceFile>> writer) {
        Map<String, String> files = new LinkedHashMap<>();
        for (SourceFile file : writer.apply(Drafts.program(read(text), library), "")) {
            files.merge(Drafts.shown(file.path()), Drafts.shown(file.code().text()), String::concat);
        }
        return files;
    }

    private Scheme filled(Scheme scheme, Position position, Node node) {
        Scheme plain = position.replaced(node);
        return added(scheme, plain).isEmpty() ? plain : position.replacedBeforeHole(node);
    }

    private String checked(Scheme before, Scheme after, Place place) {
        String text = SchemePrinter.print(after);
        if (!readsAs(text, after)) {
            throw new FlowException(place, "this would not read back as it was meant. Check its brackets and commas.");
        }
        List<Mistake> added = added(before, after);
        if (!added.isEmpty()) {
            throw new FlowException(
                    added.stream().map(one -> new Mistake(place, one.message())).toList());
        }
        return text;
    }

    private List<Mistake> added(Scheme before, Scheme after) {
        return Drafts.added(Drafts.mistakes(before, library), Drafts.mistakes(after, library));
    }

    private boolean readsAs(String text, Scheme meant) {
        try {
            return read(text).sameAs(meant);
        } catch (FlowException e) {
            return false;
        }
    }

    private Scheme read(String text) {
        return SchemeReader.scheme(Node.NOWHERE.file(), text, library);
    }
}
