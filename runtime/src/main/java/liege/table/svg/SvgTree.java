package liege.table.svg;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.events.ProcessingInstruction;
import javax.xml.stream.events.StartElement;
import javax.xml.stream.events.XMLEvent;
import liege.model.Accents;
import liege.picture.PictureLinks;
import liege.picture.SvgXml;

/**
 * An SVG file as it is written, less what only the program that made it reads.
 *
 * @param sheets the links to style sheets that come before its root
 */
record SvgTree(SvgNode root, List<String> sheets) {
    private static final Set<String> OURS = Set.of("", "http://www.w3.org/2000/svg");
    private static final String XLINK = "http://www.w3.org/1999/xlink";
    private static final Set<String> WRITTEN =
            Set.of("text", "tspan", "textPath", "a", "style", "flowPara", "flowSpan");

    static SvgTree read(byte[] file, SvgBudget budget) throws IOException {
        SvgNode top = new SvgNode("document");
        List<String> sheets = new ArrayList<>();
        Deque<SvgNode> open = new ArrayDeque<>(List.of(top));
        try {
            for (XMLEventReader xml = SvgXml.events(file); xml.hasNext(); ) {
                XMLEvent event = xml.nextEvent();
                if (event instanceof StartElement start) {
                    budget.element(open.size());
                    SvgNode element = element(start, budget);
                    open.push(
                            OURS.contains(start.getName().getNamespaceURI())
                                    ? open.getFirst().add(element)
                                    : element);
                } else if (event.isEndElement()) {
                    open.pop();
                } else if (event.isCharacters() && WRITTEN.contains(open.getFirst().tag)) {
                    budget.characters(event.asCharacters().getData().length());
                    open.getFirst()
                            .addText(Accents.composed(event.asCharacters().getData()));
                } else if (event instanceof ProcessingInstruction instruction) {
                    PictureLinks.styleSheet(instruction).ifPresent(sheets::add);
                }
            }
        } catch (XMLStreamException e) {
            throw new IOException(say("it is not a well-formed SVG image"), e);
        }
        if (top.children.isEmpty() || !top.children.get(0).tag.equals("svg")) {
            throw new IOException(say("it is not a well-formed SVG image"));
        }
        top.children.get(0).parent = null;
        return new SvgTree(top.children.get(0), sheets);
    }

    private static SvgNode element(StartElement start, SvgBudget budget) {
        SvgNode element = new SvgNode(start.getName().getLocalPart());
        start.getAttributes().forEachRemaining(attribute -> {
            QName name = attribute.getName();
            String value = attribute.getValue().strip();
            budget.characters(value.length());
            if (name.getNamespaceURI().isEmpty()) {
                element.attributes.put(name.getLocalPart(), value);
            } else if (name.equals(new QName(XLINK, "href"))) {
                element.attributes.putIfAbsent("href", value);
            } else if (name.equals(new QName(XMLConstants.XML_NS_URI, "space"))) {
                element.attributes.put("xml:space", value);
            }
        });
        return element;
    }
}
