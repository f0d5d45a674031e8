package liege.table.svg;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import liege.picture.PictureLinks;

/** One SVG file with its styles worked out, and its elements by their ids. */
final class SvgFile {
    private static final int MOST_SHEETS = 20;

    final String path;
    final SvgNode root;
    private final Map<String, SvgNode> byId = new HashMap<>();
    private final Set<String> imported = new HashSet<>();
    private final SvgSources sources;
    private final CssCascade cascade;

    /** @param path its links start from there */
    SvgFile(String path, byte[] bytes, SvgSources sources) throws IOException {
        this.path = path;
        this.sources = sources;
        SvgTree tree = SvgTree.read(bytes, sources.budget());
        root = tree.root();
        cascade = new CssCascade(sources.budget(), sources.flaws());
        tree.sheets().forEach(link -> addSheet(path, link));
        root.walk(node -> {
            byId.putIfAbsent(node.get("id"), node);
            if (node.tag.equals("style")) {
                addRules(path, node.content());
            }
        });
        cascade.apply(root);
        root.walk(node -> node.children.removeIf(child -> child.tag.equals("style")));
        byId.put("", root);
    }

    private void addRules(String from, String sheet) {
        cascade.add(
                sheet,
                instruction -> PictureLinks.inStyle(instruction, link -> {
                    addSheet(from, link);
                    return link;
                }));
    }

    private void addSheet(String from, String link) {
        sources.find(from, link).filter(imported::add).ifPresent(sheet -> {
            if (imported.size() > MOST_SHEETS) {
                throw SvgBudget.tooMuch();
            }
            addRules(sheet, new String(sources.read(sheet), StandardCharsets.UTF_8).replace("\ufeff", ""));
        });
    }

    /** The empty id is the root's. */
    Optional<SvgNode> element(String id) {
        return Optional.ofNullable(byId.get(id));
    }
}
