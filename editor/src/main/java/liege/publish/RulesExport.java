package liege.publish;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.rulebook.Rulebook;
import liege.seat.RulebookHtml;
import liege.table.Translation;
import liege.yaml.SafeWrite;

/** Writes a module's rules and its player's aid as one file. */
public final class RulesExport {
    public static final List<String> ENDINGS = List.of(".md", ".html", ".pdf");

    private static final Pattern PICTURE = Pattern.compile("<img src=\"([^\"]*)\"");
    private static final int MOST_PICTURE_BYTES = 32 << 20;
    private static final String PAGE = """
            <!doctype html>
            <html lang="%s">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
            <title>%s</title>
            <style>
            :root { color-scheme: light dark }
            body { font: 1rem/1.5 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem }
            h1 ~ h1 { break-before: page; margin-top: 4rem }
            h2 { border-bottom: 1px solid #8886 }
            table { border-collapse: collapse; margin: 1rem 0 }
            th, td { border-bottom: 1px solid #8886; padding: .2rem 1rem .2rem 0; text-align: left; vertical-align: top }
            img { max-width: 100%% }
            </style>
            %s</html>
            """;

    private final Edition edition;
    private int pictureBytes;

    private RulesExport(Edition edition) {
        this.edition = edition;
    }

    /** The file's name ends in one of the {@link #ENDINGS}, which says what it is to hold. */
    public static void write(Edition edition, Paper paper, Path file) throws IOException {
        Path module = edition.files.origin().filter(Files::isDirectory).orElse(null);
        if (module != null
                && Files.exists(file)
                && file.toRealPath().startsWith(module.toRealPath().resolve("text"))) {
            throw new IOException(file + " is the module's own text, so it was left alone");
        }
        Rulebook own = edition.rulebook();
        boolean ownRules = !own.includes().isEmpty() || edition.rules().isEmpty();
        String rules = ownRules && !own.source().isBlank()
                ? RulebookPages.markdown(edition)
                : edition.rules().whole();
        String aid = own.includes().contains("aid") ? "" : edition.rules().titledAid();
        if (rules.isBlank()) {
            throw new IOException(
                    "the module has no packs, events, tables or rulebook, so there are no rules to write");
        }
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".pdf")) {
            PrintKit.of(
                            edition,
                            List.of(
                                    RulebookPages.of(edition, paper, edition.say("Rules"), rules),
                                    aid.isEmpty()
                                            ? new KitSection("", false, List.of())
                                            : RulebookPages.aid(edition, paper)))
                    .write(file);
            return;
        }
        String markdown = Stream.of(rules, aid)
                .filter(part -> !part.isBlank())
                .map(String::strip)
                .collect(Collectors.joining("\n\n", "", "\n"));
        String text = name.endsWith(".md") ? markdown : new RulesExport(edition).page(markdown);
        SafeWrite.file(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** The page stands alone: it holds the module's pictures, and fetches none. */
    private String page(String markdown) throws IOException {
        Matcher picture = PICTURE.matcher(RulebookHtml.of(markdown).html());
        StringBuilder body = new StringBuilder();
        while (picture.find()) {
            picture.appendReplacement(body, "<img" + held(picture.group(1).replace("&amp;", "&")));
        }
        return PAGE.formatted(escaped(edition.words.language()), escaped(edition.title()), picture.appendTail(body));
    }

    private String held(String source) throws IOException {
        String book = edition.words.rulebook(edition.module, edition.files).orElse("text/");
        String path = Translation.illustration(edition.files, book, source).orElse(null);
        if (path == null) {
            return "";
        }
        byte[] bytes = edition.files.read(path);
        pictureBytes = Math.min(MOST_PICTURE_BYTES + 1, pictureBytes + bytes.length);
        if (pictureBytes > MOST_PICTURE_BYTES) {
            edition.warnings.add(path, "the pictures are over the limit of 32 MB together, and it is left out");
            return "";
        }
        String sort = path.toLowerCase(Locale.ROOT).endsWith(".svg") ? "svg+xml" : "png";
        return " src=\"data:image/" + sort + ";base64," + Base64.getEncoder().encodeToString(bytes) + "\"";
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }
}
