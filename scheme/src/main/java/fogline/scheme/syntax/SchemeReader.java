package fogline.scheme.syntax;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.grammar.SchemeParser;
import fogline.scheme.grammar.SchemeParser.EntriesContext;
import fogline.scheme.grammar.SchemeParser.EntryContext;
import fogline.scheme.library.Element;
import fogline.scheme.library.Kind;
import fogline.scheme.library.Library;
import fogline.scheme.library.Slot;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Scheme;
import fogline.scheme.tree.Use;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads schemes. Every method throws a {@link FlowException} at the first mistake. */
public final class SchemeReader {
    private static final int MOST_CHARACTERS = 1 << 20;
    private static final int MOST_ELEMENTS = 20_000;
    private static final int MOST_NAMES = 2000;
    private static final int MOST_NAMESAKES = 100;

    private final SchemeSource source;
    private final UseReader uses;
    private int depth;

    private SchemeReader(String file, String text, Library library) {
        if (text.length() > MOST_CHARACTERS) {
            throw new FlowException(new Place(file, 1, 1, 1), "this is too large for a scheme, which may have 1 MiB.");
        }
        this.source = new SchemeSource(file, text, library);
        this.uses = new UseReader(source, library);
    }

    /** The {@code file} is its name in messages. */
    public static Scheme scheme(String file, String text, Library library) {
        SchemeReader reader = new SchemeReader(file, text, library);
        Scheme scheme = new Scheme(reader.entries(reader.source.scheme().entries(), Kind.DECLARATION));
        requireAtMost(MOST_ELEMENTS, "elements", scheme.all().filter(Use.class::isInstance));
        requireAtMost(MOST_NAMES, "types, members and variables", scheme.all().filter(SchemeReader::declares));
        scheme.all()
                .filter(node -> node instanceof Use use && use.element().is(Kind.METHOD) && declares(use))
                .collect(
                        Collectors.groupingBy(method -> ((Use) method).text("name"), TreeMap::new, Collectors.toList()))
                .values()
                .forEach(namesakes -> requireAtMost(MOST_NAMESAKES, "methods of one name", namesakes.stream()));
        return scheme;
    }

    private static boolean declares(Node node) {
        return node instanceof Use use && !(use.text("name") + use.text("constant")).isEmpty();
    }

    private static void requireAtMost(int most, String what, Stream<Node> nodes) {
        nodes.skip(most).findFirst().ifPresent(node -> {
            throw new FlowException(node.place(), "a scheme may have " + most + " " + what + ", and this is one more.");
        });
    }

    /** Reads one value, as it would stand as an argument of {@code owner}. */
    public static Node value(String file, String text, Element owner, Library library) {
        SchemeReader reader = new SchemeReader(file, text.isBlank() ? "?" : text, library);
        return new ValueReader(reader.source, reader.uses, owner.toString())
                .whole(reader.source.value(owner.toString()), Kind.VALUE, 0);
    }

    private List<Node> entries(EntriesContext written, Kind kind) {
        DepthLimit.require(++depth, DepthLimit.MOST_LEVELS, source.place(written.getStart()));
        Outline outline = new Outline(kind);
        List<EntryContext> all = written.entry();
        for (int at = 0; at < all.size(); at++) {
            EntryContext entry = all.get(at);
            if (entry instanceof SchemeParser.SeparatorContext) {
                continue;
            }
            int indent = source.indent(entry.getStart());
            Optional<Element> awaiting = outline.awaitingValue();
            if (entry instanceof SchemeParser.OpeningContext opening) {
                outline.section(opening.section().WORD().getText(), indent, source.place(opening));
            } else if (awaiting.isPresent() && !(entry instanceof SchemeParser.CommentContext)) {
                int first = at;
                while (at + 1 < all.size() && continuesValue(all.get(at), all.get(at + 1))) {
                    at++;
                }
                outline.add(
                        uses.value(all.subList(first, at + 1), Kind.VALUE, awaiting.get(), depth), Integer.MAX_VALUE);
            } else if (outline.takesParameters() && !isWhole(entry)) {
                int first = at;
                while (at + 1 < all.size() && continuesParameter(all.get(at), all.get(at + 1))) {
                    at++;
                }
                String text = source.text(all.subList(first, at + 1));
                boolean bracketed = first == at && text.startsWith("(");
                outline.addParameter(
                        bracketed ? text.substring(1, text.length() - 1).strip() : text, indent, source.place(entry));
            } else if (at + 1 < all.size() && startsExpression(entry, all.get(at + 1))) {
                throw source.mistake(
                        entry.getStart(),
                        "an expression cannot stand alone. Put it in an element, such as Do (...), Assign value (name, value) or Declare variable (type, name, value).");
            } else {
                outline.add(node(entry, outline), indent);
            }
        }
        depth--;
        return outline.finish();
    }

    /** A value under a section ends with its line, unless an operator or a dot joins the next. */
    private static boolean continuesValue(EntryContext last, EntryContext next) {
        boolean joined = next instanceof SchemeParser.StrayContext
                || last.getStop().getText().matches("[-+*/%&|,.:=]+");
        return !endsRun(last, next)
                && (joined || next.getStart().getLine() == last.getStop().getLine());
    }

    private static boolean continuesParameter(EntryContext last, EntryContext next) {
        return !endsRun(last, next)
                && next.getStart().getLine() == last.getStop().getLine();
    }

    /** What looks like a section is a type's argument if it follows the type at once. */
    private static boolean endsRun(EntryContext last, EntryContext next) {
        return next instanceof SchemeParser.SeparatorContext
                || next instanceof SchemeParser.CommentContext
                || (next instanceof SchemeParser.OpeningContext
                        && next.getStart().getStartIndex() > last.getStop().getStopIndex() + 1);
    }

    /** As in {@code count = 1} or {@code list.add(1)}, where the nearest phrase would be no help. */
    private boolean startsExpression(EntryContext entry, EntryContext next) {
        return entry instanceof SchemeParser.ElementContext
                && !isWhole(entry)
                && next.getStart().getLine() == entry.getStop().getLine()
                && next.getStart().getText().matches("[.\\[]|\\+\\+|--|[-+*/%]?=");
    }

    /** Whether it is an element or a hole, and not the start of a parameter such as {@code double limit}. */
    private boolean isWhole(EntryContext entry) {
        return entry instanceof SchemeParser.ElementContext written
                ? written.arguments() != null || uses.isPhrase(source.text(written.phrase()))
                : !(entry instanceof SchemeParser.StrayContext);
    }

    private Node node(EntryContext entry, Outline outline) {
        Place place = source.place(entry.getStart());
        if (entry instanceof SchemeParser.ElementContext written) {
            Place ofPhrase = source.place(written.phrase());
            return uses.use(
                    uses.element(source.text(written.phrase()), ofPhrase), written.arguments(), ofPhrase, depth);
        } else if (entry instanceof SchemeParser.CommentContext) {
            String whole = entry.getText();
            Element comment = uses.element(Use.COMMENT, place);
            String text = whole.substring(whole.indexOf('(') + 1, whole.length() - 1);
            Slot slot = comment.parameters().get(0);
            Node said = text.strip().equals("?") ? new Node.Hole(place) : TypedTexts.read(text, slot, comment, place);
            return new Use(comment, Map.of(slot.name(), List.of(said)), place);
        } else if (entry instanceof SchemeParser.GapContext) {
            return new Node.Hole(place);
        } else if (entry instanceof SchemeParser.StrayContext) {
            throw source.mistake(
                    entry.getStart(),
                    "an element should start here, and not \""
                            + entry.getStart().getText() + "\"" + outline.after() + "."
                            + SyntaxErrors.advice(entry.getStart()));
        }
        return block(entry, place);
    }

    private Use block(EntryContext entry, Place place) {
        List<List<Node>> bodies = entry.getRuleContexts(EntriesContext.class).stream()
                .map(body -> entries(body, Kind.STATEMENT))
                .toList();
        if (entry instanceof SchemeParser.ChoiceContext choice) {
            return headed(bare(Use.IF, place), "condition", choice.header())
                    .with("then", bodies.get(0))
                    .with("else", bodies.size() > 1 ? bodies.get(1) : List.of());
        } else if (entry instanceof SchemeParser.RepetitionContext loop) {
            return headed(bare(Use.WHILE, place), "condition", loop.header()).with("body", bodies.get(0));
        } else if (entry instanceof SchemeParser.IterationContext loop) {
            if (loop.section() != null && !loop.section().WORD().getText().equalsIgnoreCase("collection")) {
                throw new FlowException(
                        source.place(loop.section()), "FOR EACH has no such section. Did you mean <Collection>?");
            }
            Use use = uses.use(uses.element(Use.FOR_EACH, place), loop.arguments(), place, depth);
            return headed(use, "collection", loop.header()).with("body", bodies.get(0));
        }
        return bare(Use.PARALLEL, place)
                .with(
                        "branches",
                        bodies.stream()
                                .<Node>map(body -> bare(Use.BRANCH, place).with("body", body))
                                .toList());
    }

    private Use bare(String phrase, Place place) {
        return new Use(uses.element(phrase, place), Map.of(), place);
    }

    private Use headed(Use use, String slot, SchemeParser.HeaderContext header) {
        return use.with(slot, List.of(uses.value(List.of(header), Kind.VALUE, use.element(), depth)));
    }
}
