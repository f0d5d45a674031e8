package liege.picture;

import static liege.text.ProblemWords.say;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLEventFactory;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLEventWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.events.Attribute;
import javax.xml.stream.events.ProcessingInstruction;
import javax.xml.stream.events.StartElement;
import javax.xml.stream.events.XMLEvent;
import liege.model.Accents;
import liege.yaml.ModuleFiles;

/** The pictures and style sheets that an SVG image links to, by paths that start from its own folder. */
public final class PictureLinks {
    private static final Pattern LINKABLE = Pattern.compile("(?is).*\\.(png|jpe?g|gif|webp|svg|css)");
    private static final Pattern LINKING = Pattern.compile("(?is).*\\.(svg|css)");
    private static final Pattern ABSOLUTE = Pattern.compile("(?s)/.*|[A-Za-z][\\w+.-]*+:.*");
    private static final Pattern IN_STYLE =
            Pattern.compile("(?i)(?:url\\(\\s*+|@import\\s*+(?=[\"']))(?:\"([^\"]*+)|'([^']*+)|([^)\\s]*+))");
    private static final Pattern IN_INSTRUCTION = Pattern.compile("href\\s*+=\\s*+(?:\"([^\"]*+)|'([^']*+))");

    private PictureLinks() {}

    /** The module's files that these pictures link to, directly or through others. A damaged picture links to none. */
    public static Set<String> of(ModuleFiles files, Collection<String> pictures) {
        Set<String> linked = new TreeSet<>();
        Deque<String> unread = new ArrayDeque<>(pictures);
        while (!unread.isEmpty()) {
            String path = unread.pop();
            try {
                if (canLink(path) && files.has(path)) {
                    targets(path, files.read(path)).stream()
                            .filter(target -> files.has(target) && linked.add(target))
                            .forEach(unread::add);
                }
            } catch (IOException damaged) {
                // It is not drawn, and the check says why.
            }
        }
        return linked;
    }

    public static boolean canLink(String path) {
        return LINKING.matcher(path).matches();
    }

    /** The paths that one SVG image or style sheet links to, whether or not there are such files. */
    public static Set<String> targets(String path, byte[] file) throws IOException {
        Set<String> targets = new LinkedHashSet<>();
        relinked(path, file, link -> {
            target(path, link).ifPresent(targets::add);
            return link;
        });
        return targets;
    }

    /** The path of the file that a link names; nothing for one that leads out, or to another kind of file. */
    public static Optional<String> target(String from, String link) {
        if (link.startsWith("#") || link.startsWith("data:")) {
            return Optional.empty();
        }
        String name = decoded(link.strip().split("[#?]", 2)[0]).replace('\\', '/');
        if (ABSOLUTE.matcher(name).matches() || !LINKABLE.matcher(name).matches()) {
            return Optional.empty();
        }
        Deque<String> steps = new ArrayDeque<>();
        for (String step : (from.substring(0, from.lastIndexOf('/') + 1) + name).split("/", -1)) {
            if (step.equals("..")) {
                if (steps.pollLast() == null) {
                    return Optional.empty();
                }
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return Optional.of(Accents.composed(String.join("/", steps)));
    }

    /** The {@code #id} at the end of a link, or an empty text. */
    public static String fragment(String link) {
        return link.contains("#") ? link.substring(link.indexOf('#')) : "";
    }

    /** With its {@code %20} and the like read, unless it is not written that way. */
    public static String decoded(String link) {
        try {
            return URLDecoder.decode(link.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return link;
        }
    }

    /** An SVG image or style sheet with each link changed. Where none changes, so does no byte. */
    public static byte[] relinked(String path, byte[] file, UnaryOperator<String> change) throws IOException {
        Set<String> changed = new TreeSet<>();
        UnaryOperator<String> noted = link -> {
            String fresh = change.apply(link);
            if (!fresh.equals(link)) {
                changed.add(link);
            }
            return fresh;
        };
        try {
            byte[] copy = SvgXml.isSvg(path)
                    ? copy(SvgXml.events(file), noted)
                    : inStyle(new String(file, StandardCharsets.UTF_8), noted).getBytes(StandardCharsets.UTF_8);
            return changed.isEmpty() ? file : copy;
        } catch (XMLStreamException e) {
            throw new IOException(say("it is not a well-formed SVG image"), e);
        }
    }

    /** Changes the links in a style, or in the value of a property. */
    public static String inStyle(String style, UnaryOperator<String> change) {
        return replaced(IN_STYLE, style, change);
    }

    /** The link of an {@code xml-stylesheet} instruction. */
    public static Optional<String> styleSheet(ProcessingInstruction instruction) {
        List<String> links = new ArrayList<>();
        inInstruction(instruction, link -> {
            links.add(link);
            return link;
        });
        return links.stream().findFirst();
    }

    private static String inInstruction(ProcessingInstruction instruction, UnaryOperator<String> change) {
        return instruction.getTarget().equals("xml-stylesheet")
                ? replaced(IN_INSTRUCTION, instruction.getData(), change)
                : instruction.getData();
    }

    /** Each match ends with its link, which is the last group that took part. */
    private static String replaced(Pattern links, String text, UnaryOperator<String> change) {
        return links.matcher(text).replaceAll(match -> {
            int group = match.groupCount();
            while (match.group(group) == null) {
                group--;
            }
            return Matcher.quoteReplacement(
                    text.substring(match.start(), match.start(group)) + change.apply(match.group(group)));
        });
    }

    private static byte[] copy(XMLEventReader in, UnaryOperator<String> change) throws XMLStreamException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        XMLEventWriter out = XMLOutputFactory.newDefaultFactory().createXMLEventWriter(bytes, "UTF-8");
        XMLEventFactory make = XMLEventFactory.newDefaultFactory();
        boolean inStyle = false;
        while (in.hasNext()) {
            XMLEvent event = in.nextEvent();
            if (event instanceof StartElement start) {
                inStyle = start.getName().getLocalPart().equals("style");
                out.add(make.createStartElement(
                        start.getName(), attributes(start, make, change).iterator(), start.getNamespaces()));
            } else if (event instanceof ProcessingInstruction instruction) {
                out.add(make.createProcessingInstruction(instruction.getTarget(), inInstruction(instruction, change)));
            } else if (event.isCharacters() && inStyle) {
                out.add(make.createCharacters(inStyle(event.asCharacters().getData(), change)));
            } else if (!event.isStartDocument() && event.getEventType() != XMLEvent.DTD) {
                inStyle &= !event.isEndElement();
                out.add(event);
            }
        }
        out.close();
        return bytes.toByteArray();
    }

    private static List<Attribute> attributes(StartElement start, XMLEventFactory make, UnaryOperator<String> change) {
        boolean hyperlink = start.getName().getLocalPart().equals("a");
        List<Attribute> attributes = new ArrayList<>();
        start.getAttributes().forEachRemaining(attribute -> {
            String value = attribute.getValue();
            boolean link = attribute.getName().getLocalPart().equals("href") && !hyperlink;
            attributes.add(
                    make.createAttribute(attribute.getName(), link ? change.apply(value) : inStyle(value, change)));
        });
        return attributes;
    }
}
