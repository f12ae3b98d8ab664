package fogline.scheme.cpp;

import static fogline.scheme.meaning.Type.Family.UNKNOWN;

import fogline.scheme.library.Kind;
import fogline.scheme.meaning.Program;
import fogline.scheme.meaning.Type;
import fogline.scheme.tree.Node;
import fogline.scheme.tree.Use;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** How C++ spells a scheme's names and types. A name that C++ cannot have gets an underscore after it. */
final class CppNames {
    /** Keywords, and the macros of the standard headers. */
    private static final Pattern RESERVED = Pattern.compile("""
            alignas alignof and and_eq asm auto bitand bitor bool case catch char char8_t char16_t char32_t class compl concept const
            consteval constexpr constinit const_cast co_await co_return co_yield decltype default delete do dynamic_cast else enum explicit
            export extern for friend goto if inline mutable namespace noexcept not not_eq nullptr operator or or_eq private protected public
            register reinterpret_cast requires return signed sizeof static static_assert static_cast struct switch template thread_local throw
            try typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq std saa assert errno stdin
            stdout stderr linux unix offsetof alloca NULL W?EOF FILE BUFSIZ NAN INFINITY MAXFLOAT HUGE_VAL[FL]? NZERO TIME_UTC CLOCKS_PER_SEC
            (U?(INT|LONG|LLONG|SHRT|CHAR)\\w*|SCHAR|WCHAR|SIZE|SSIZE|RAND|PATH|NAME|LINE|TMP|FILENAME|FOPEN|PTRDIFF)_(MIN|MAX|WIDTH|BIT)
            M_(E|PI|PI_[24]|[12]_PI|LN2|LN10|LOG2E|LOG10E|SQRT2|SQRT1_2) (LITTLE|BIG|PDP)_ENDIAN BYTE_ORDER MAX_(INPUT|CANON) PIPE_BUF
            (EXIT|SEEK|LC|FP|FD|CLOCK|SCHED|PTHREAD|ADJ|STA|CPU|CLONE|ATOMIC)_[A-Z_]*[A-Z] MOD_(OFFSET|STATUS|FREQUENCY)
            E(DOM|RANGE|PERM|IO|INTR|AGAIN|BUSY|EXIST|FAULT|INVAL|PIPE|TIME|NOENT|NOMEM|ACCES|OVERFLOW|TIMEDOUT)
            """.strip().replaceAll("\\s+", "|"));

    private final Map<String, Use> types = new HashMap<>();
    private final Map<String, String> qualified = new HashMap<>();
    private final Set<String> methods = new HashSet<>();
    private final Set<String> overloaded = new HashSet<>();
    private final Set<String> all = new HashSet<>();

    CppNames(Program program) {
        program.scheme().declarations().forEach(node -> addTypes(node, ""));
        program.scheme().all().forEach(node -> {
            program.facts().variable(node).ifPresent(variable -> all.add(variable.name()));
            if (node instanceof Use use && use.element().is(Kind.METHOD)) {
                if (!methods.add(use.text("name"))) {
                    overloaded.add(use.text("name"));
                }
            }
        });
        // A field of an enum must not hide what every enum has.
        types.values().stream()
                .filter(Use::isEnum)
                .flatMap(type -> type.part("fields").stream())
                .map(field -> ((Use) field).text("name"))
                .filter(name -> name.matches("name|ordinal|values|named"))
                .forEach(methods::add);
        all.addAll(methods);
        all.addAll(types.keySet());
    }

    /** Of a type, a method or a constant. */
    String of(String name) {
        return RESERVED.matcher(name).matches() ? unused(name + "_") : name;
    }

    /** Unlike Java, C++ has one set of names for variables, methods and types. */
    String ofVariable(String name) {
        return methods.contains(name) || types.containsKey(name) ? unused(name + "_") : of(name);
    }

    boolean isOverloaded(String method) {
        return overloaded.contains(method);
    }

    String unused(String name) {
        String free = name;
        for (int number = 2; all.contains(free); number++) {
            free = name + number;
        }
        return free;
    }

    /** The scheme's own type of this name, which may have its outer types before it. */
    Optional<Use> declaration(String name) {
        return Optional.ofNullable(types.get(name.substring(name.lastIndexOf('.') + 1)));
    }

    String qualified(Use type) {
        return qualified.getOrDefault(type.text("name"), "");
    }

    /** Objects of the scheme's own classes are shared, as in Java. */
    boolean isPointer(Type type) {
        return declaration(type.name()).filter(own -> !own.isEnum()).isPresent();
    }

    String type(Type type) {
        return switch (type.family()) {
            case BYTE -> "std::int8_t";
            case CHAR -> "char16_t";
            case LONG -> "long long";
            case BOOLEAN -> "bool";
            case STRING -> "std::string";
            case ARRAY, LIST -> type.item().is(UNKNOWN) ? "auto" : "std::vector<" + type(type.item()) + ">";
            case UNKNOWN -> "auto";
            case OTHER -> isPointer(type) ? "std::shared_ptr<" + className(type.name()) + ">" : className(type.name());
            default -> type.family().toString();
        };
    }

    String className(String written) {
        return declaration(written).map(this::qualified).orElse(written.replace(".", "::"));
    }

    private void addTypes(Node node, String outer) {
        if (Use.isType(node)) {
            String name = ((Use) node).text("name");
            types.put(name, (Use) node);
            qualified.put(name, outer + of(name));
            node.children().forEach(member -> addTypes(member, outer + of(name) + "::"));
        }
    }
}
