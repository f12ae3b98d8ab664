package fogline.planner.workflow;

import fogline.api.option.FlowException;
import fogline.engine.text.Lines;
import fogline.planner.text.Settings;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads an XML file one child of its root at a time, so that no tree of the whole is held. It loads nothing else. */
final class XmlElements {
    private final String text;
    private final Lines lines;
    private final int skipped;
    private final XMLStreamReader reader;
    private final XmlElement root;

    XmlElements(Path file, String whole) {
        // XML allows nothing before its declaration, but pasting leaves empty lines there.
        skipped = whole.indexOf('<');
        text = whole.substring(skipped);
        lines = new Lines(file, whole);
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        try {
            reader = factory.createXMLStreamReader(new StringReader(text));
            while (reader.next() != XMLStreamConstants.START_ELEMENT) {
                if (reader.getEventType() == XMLStreamConstants.DTD) {
                    throw new FlowException(
                            lines.place(whole.indexOf("<!DOCTYPE")),
                            "a workflow may have no DOCTYPE, since entities could load other files. Remove it.");
                }
            }
        } catch (XMLStreamException e) {
            throw mistake(e);
        }
        root = opened();
    }

    /** Without its content. */
    XmlElement root() {
        return root;
    }

    void forEachChild(Consumer<XmlElement> action) {
        try {
            while (reader.hasNext()) {
                if (reader.next() == XMLStreamConstants.START_ELEMENT) {
                    action.accept(element(1));
                }
            }
        } catch (XMLStreamException e) {
            throw mistake(e);
        }
    }

    private XmlElement element(int depth) throws XMLStreamException {
        XmlElement element = opened();
        Settings.checkDepth(depth, element.place());
        while (reader.next() != XMLStreamConstants.END_ELEMENT) {
            if (reader.isStartElement()) {
                element.content().add(element(depth + 1));
            } else if (reader.isCharacters()) {
                element.content().add(reader.getText());
            }
        }
        return element;
    }

    private XmlElement opened() {
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        }
        // The parser stands at the end of the tag, which may be lines below its start.
        int start = text.lastIndexOf('<', offset(reader.getLocation()) - 2);
        String name = reader.getLocalName();
        return new XmlElement(
                name.substring(name.indexOf(':') + 1),
                attributes,
                new ArrayList<>(),
                lines.place(skipped + Math.max(0, start)));
    }

    /** In {@link #text}. */
    private int offset(Location location) {
        if (location.getLineNumber() <= 1) {
            return Math.max(0, location.getColumnNumber() - 1);
        }
        int line = lines.place(skipped).line() + location.getLineNumber() - 1;
        return lines.offset(line, location.getColumnNumber()) - skipped;
    }

    private FlowException mistake(XMLStreamException error) {
        String cause = String.valueOf(error.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
        int offset = error.getLocation() == null ? 0 : offset(error.getLocation());
        return new FlowException(lines.place(skipped + offset), "this is not valid XML: " + cause);
    }
}
