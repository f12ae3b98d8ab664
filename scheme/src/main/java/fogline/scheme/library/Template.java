package fogline.scheme.library;

import fogline.api.data.Names;
import fogline.api.option.FlowException;
import fogline.api.option.Place;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a template names its element's slots. */
public final class Template {
    /** {@code $name} is a slot, and {@code $$} a dollar sign. Any other dollar sign is itself. */
    public static final Pattern PLACEHOLDER = Pattern.compile("\\$(\\$|[a-zA-Z][a-zA-Z0-9]*)");

    /** {@code «text»} is left out if a slot in it is empty. */
    public static final Pattern OPTIONAL = Pattern.compile("«([^«»]*)»");

    private Template() {}

    static void requireSlots(String template, Element element, Place place) {
        List<String> names = element.slots().stream().map(Slot::name).toList();
        for (Matcher found = PLACEHOLDER.matcher(template); found.find(); ) {
            String name = found.group(1);
            if (!name.equals("$") && element.slot(name).isEmpty()) {
                throw new FlowException(
                        place, element + " has no parameter or section \"" + name + "\". " + Names.hint(name, names));
            }
        }
    }
}
