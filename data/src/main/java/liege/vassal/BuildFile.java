package liege.vassal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import liege.vassal.encoding.ImportTooLarge;
import liege.yaml.Limits;
import liege.yaml.TextFile;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads a module's XML. A document type is refused, and with it every entity. */
final class BuildFile extends DefaultHandler {
    static final int LONGEST = 64 * Limits.MEGABYTE;
    private static final int SMALL = 16 * Limits.MEGABYTE;
    private static final int LONGEST_TEXT = 8 * Limits.MEGABYTE;
    private static final int DEEPEST = 100;
    private static final int MOST_ELEMENTS = 300_000;
    private static final Pattern DECLARED = Pattern.compile("<\\?xml[^>]{0,60}encoding=[\"']([\\w-]{1,30})[\"']");

    private final Deque<BuildElement> open = new ArrayDeque<>();
    private @Nullable BuildElement root;
    private int count;

    /** The module's tree of components. */
    static BuildElement read(ModuleArchive archive) throws IOException {
        if (archive.find("extensiondata").isPresent()) {
            throw new IOException(
                    "it is an extension, which adds to a module; import the .vmod, and name this with --extension");
        }
        // A module saved by several versions may hold both files.
        boolean old = data(archive, "VassalVersion").matches("(?s)([12]|3\\.[0-4])(\\D.*)?");
        Optional<String> name = (old
                        ? Stream.of("buildFile", "buildFile.xml")
                        : Stream.of("buildFile.xml", "buildFile"))
                .flatMap(each -> archive.find(each).stream())
                .findFirst();
        if (name.isEmpty()) {
            throw new IOException(
                    archive.find("savedGame").isPresent()
                            ? "it is a saved game or a log; import its module first, and then this with --base"
                            : "it is not a VASSAL module: it holds no buildFile");
        }
        BuildElement module = parse(name.get(), archive.read(name.get(), LONGEST));
        if (module.is("ModuleExtension")) {
            throw new IOException(
                    "it is an extension, which adds to a module; import the .vmod, and name this with --extension");
        }
        if (!module.is("GameModule", "BasicModule") && !module.has("VassalVersion")) {
            throw new IOException("it is not a VASSAL module: its " + name.get() + " describes something else");
        }
        archive.additions().forEach(addition -> Extension.graft(module, addition));
        return module;
    }

    /** One value of {@code moduledata}, which a module can do without. */
    static String data(ModuleArchive archive, String key) throws IOException {
        Optional<String> entry = archive.find("moduledata");
        try {
            return entry.isEmpty()
                    ? ""
                    : parse("moduledata", archive.read(entry.get(), Limits.MEGABYTE)).children().stream()
                            .filter(child -> child.tag().equals(key))
                            .map(BuildElement::text)
                            .findFirst()
                            .orElse("");
        } catch (IOException e) {
            return "";
        }
    }

    static BuildElement parse(String name, byte[] bytes) throws IOException {
        BuildFile handler = new BuildFile();
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            SAXParser parser = factory.newSAXParser();
            // Later JDKs count each &amp; against a small limit. No other entity can exist here.
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
            parser.setProperty("jdk.xml.totalEntitySizeLimit", "0");
            // Depth is limited here, in words that are the same on every JDK.
            parser.setProperty("jdk.xml.maxElementDepth", "0");
            parser.parse(new InputSource(reader(bytes)), handler);
        } catch (SAXParseException e) {
            if (String.valueOf(e.getMessage()).contains("disallow-doctype-decl")) {
                throw new ImportTooLarge(
                        name + " declares a document type or XML entities, which no VASSAL module does");
            }
            throw new IOException(name + " is damaged at line " + e.getLineNumber() + ": " + e.getMessage(), e);
        } catch (SAXException | ParserConfigurationException e) {
            throw new IOException(name + " cannot be read: " + e.getMessage(), e);
        }
        return Objects.requireNonNull(handler.root);
    }

    /** A large file is from a version that wrote UTF-8, and is not copied. */
    private static Reader reader(byte[] bytes) {
        return bytes.length > SMALL && bytes[0] == '<'
                ? new InputStreamReader(new ByteArrayInputStream(bytes), StandardCharsets.UTF_8)
                : new StringReader(decode(bytes));
    }

    /** Old versions wrote the system's own encoding, whatever they declared. */
    private static String decode(byte[] bytes) {
        Matcher declared =
                DECLARED.matcher(new String(bytes, 0, Math.min(bytes.length, 120), StandardCharsets.ISO_8859_1));
        boolean own = declared.lookingAt()
                && declared.group(1).matches("(?i)(?!utf)[a-z].*")
                && Charset.isSupported(declared.group(1));
        return own
                ? new String(bytes, Charset.forName(declared.group(1)))
                : TextFile.decode(bytes).text();
    }

    @Override
    public void startElement(String uri, String local, String tag, Attributes attributes) {
        if (open.size() >= DEEPEST || ++count > MOST_ELEMENTS) {
            throw new ImportTooLarge("its components are too many, or nested too deeply");
        }
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < attributes.getLength(); i++) {
            values.put(attributes.getQName(i), attributes.getValue(i));
        }
        BuildElement parent = open.peek();
        BuildElement element = new BuildElement(tag, values, parent);
        if (parent == null) {
            root = element;
        } else {
            parent.children().add(element);
        }
        open.push(element);
    }

    @Override
    public void endElement(String uri, String local, String tag) {
        open.pop();
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        if (open.element().append(characters, start, length) > LONGEST_TEXT) {
            throw new ImportTooLarge("the text of " + open.element().where() + " is too long");
        }
    }
}
