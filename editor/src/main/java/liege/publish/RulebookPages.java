package liege.publish;

import java.awt.Font;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.model.Area;
import liege.model.Table;
import liege.rulebook.Rulebook;
import liege.rulebook.WrittenRules;
import liege.table.Translation;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;

/** Sets a book in Markdown, or the free table's charts. HTML stays text, a link is its words, and pictures are the module's. */
final class RulebookPages {
    private static final int DEEPEST = 16;
    private static final double INDENT = 7;

    private final Edition edition;
    private final PageFlow flow;
    private final String path;

    private RulebookPages(Edition edition, PageFlow flow, String path) {
        this.edition = edition;
        this.flow = flow;
        this.path = path;
    }

    static KitSection of(Edition edition, Paper paper, String name, String markdown) {
        return of(edition, paper, name, markdown, 1);
    }

    /** The player's aid, in smaller letters if those bring it onto the two sides of one sheet. */
    static KitSection aid(Edition edition, Paper paper) {
        String markdown = edition.rules().titledAid();
        String name = edition.say("Player's aid");
        return Stream.of(1.0, 0.9, 0.8, 0.72)
                .map(share -> of(edition, paper, name, markdown, share))
                .filter(aid -> aid.pages().size() <= 2)
                .findFirst()
                .orElseGet(() -> of(edition, paper, name, markdown));
    }

    private static KitSection of(Edition edition, Paper paper, String name, String markdown, double share) {
        String path = edition.words.rulebook(edition.module, edition.files).orElse("text/");
        RulebookPages book = new RulebookPages(edition, new PageFlow(edition, paper, name, "the rulebook"), path);
        book.flow.shrink(share);
        Node text = Parser.builder()
                .extensions(List.of(TablesExtension.create()))
                .maxOpenBlockParsers(DEEPEST)
                .maxInlineNesting(DEEPEST)
                .build()
                .parse(markdown);
        book.block(text, 0, "");
        return new KitSection(name, false, book.flow.pages());
    }

    static KitSection charts(Edition edition, Paper paper) {
        String name = edition.say("Charts");
        RulebookPages book = new RulebookPages(edition, new PageFlow(edition, paper, name, "the charts"), "");
        for (Table.Chart chart : edition.module.table().charts()) {
            book.flow.heading(edition.words.text(chart.name()), 2);
            if (chart.art() != null) {
                book.picture(chart.art());
            }
            book.flow.paragraph(edition.words.text(chart.text()));
        }
        return new KitSection(name, false, book.flow.pages());
    }

    /** The designer's own book, with the parts that it includes. Empty if the module has none. */
    static String markdown(Edition edition) {
        Rulebook book = edition.rulebook();
        String path = edition.words.rulebook(edition.module, edition.files).orElse("");
        book.includes().stream()
                .filter(name -> edition.rules().part(name).isEmpty())
                .forEach(name -> edition.warnings.add(
                        path,
                        "the rules have no part \"" + name + "\"; they have rules, aid, table ID, "
                                + String.join(", ", WrittenRules.PARTS)));
        try {
            return book.markdown(edition::rules);
        } catch (IOException tooLong) {
            edition.warnings.add(path, "with its parts it is over the limit of 1 MB, and is left out");
            return "";
        }
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    private void block(Node node, double indent, String bullet) {
        if (node instanceof Heading heading) {
            flow.heading(inline(heading, new StyledParagraph(), Font.BOLD, new ArrayList<>()), heading.getLevel());
        } else if (node instanceof Paragraph) {
            List<String> pictures = new ArrayList<>();
            StyledParagraph text = inline(node, new StyledParagraph(), Font.PLAIN, pictures);
            if (!text.isBlank()) {
                flow.paragraph(text, indent, bullet);
            }
            pictures.forEach(this::picture);
            flow.space(bullet.isEmpty() ? 2.4 : 1);
        } else if (node instanceof ListBlock) {
            int number =
                    node instanceof OrderedList list ? Objects.requireNonNullElse(list.getMarkerStartNumber(), 1) : 0;
            for (Node item : children(node)) {
                block(item, indent + INDENT, node instanceof OrderedList ? number++ + "." : "•");
            }
            flow.space(2.4);
        } else if (node instanceof TableBlock) {
            table(node);
        } else if (node instanceof ThematicBreak) {
            flow.space(4);
            flow.rule();
            flow.space(4);
        } else if (node instanceof FencedCodeBlock code) {
            literal(code.getLiteral(), indent + INDENT);
        } else if (node instanceof IndentedCodeBlock code) {
            literal(code.getLiteral(), indent + INDENT);
        } else if (node instanceof HtmlBlock html) {
            literal(html.getLiteral(), indent);
        } else {
            for (Node child : children(node)) {
                block(
                        child,
                        node instanceof BlockQuote ? indent + INDENT : indent,
                        child.getPrevious() == null ? bullet : "");
            }
        }
    }

    private void literal(String text, double indent) {
        flow.paragraph(StyledParagraph.of(text.stripTrailing(), Font.PLAIN), indent, "");
        flow.space(2.4);
    }

    private void table(Node table) {
        List<String> pictures = new ArrayList<>();
        List<List<StyledParagraph>> rows = new ArrayList<>();
        for (Node part : children(table)) {
            int style = part instanceof TableHead ? Font.BOLD : Font.PLAIN;
            for (Node row : children(part)) {
                rows.add(children(row).stream()
                        .map(cell -> inline(cell, new StyledParagraph(), style, pictures))
                        .toList());
            }
        }
        flow.table(rows);
        pictures.forEach(this::picture);
    }

    /** Adds a node's words to a text. Its pictures are set aside, to come after the paragraph. */
    private StyledParagraph inline(Node node, StyledParagraph text, int style, List<String> pictures) {
        Optional<String> picture = node instanceof Image image
                ? Translation.illustration(edition.files, path, image.getDestination())
                : Optional.empty();
        if (picture.isPresent()) {
            pictures.add(picture.get());
        } else if (node instanceof org.commonmark.node.Text words) {
            text.add(words.getLiteral(), style);
        } else if (node instanceof Code code) {
            text.add(code.getLiteral(), style);
        } else if (node instanceof HtmlInline html) {
            text.add(html.getLiteral(), style);
        } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            text.add(node instanceof SoftLineBreak ? " " : "\n", style);
        } else {
            int inner =
                    style | (node instanceof Emphasis ? Font.ITALIC : node instanceof StrongEmphasis ? Font.BOLD : 0);
            children(node).forEach(child -> inline(child, text, inner, pictures));
        }
        return text;
    }

    /** At 96 pixels to the inch, or as much less as makes it fit. */
    private void picture(String art) {
        edition.trimArt();
        Area size = edition.art.size(art).orElse(new Area(0, 0, 64, 64));
        double unit = Math.min(
                PrintScale.USUAL.unit(), Math.min(flow.width() / size.width(), (flow.height() - 20) / size.height()));
        Rectangle2D area = new Rectangle2D.Double(0, 0, size.width() * unit, size.height() * unit);
        flow.centred(
                edition.figure("the rulebook", area.getWidth(), area.getHeight(), g -> edition.art.fit(g, art, area)));
    }
}
