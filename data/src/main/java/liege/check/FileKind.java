package liege.check;

import java.util.List;
import java.util.stream.Stream;

/** The sorts of file in a module, each with its folder and its schema. */
enum FileKind {
    MANIFEST("", "module"),
    MAP("maps", "map"),
    ROSTER("pieces", "roster"),
    DECK("decks", "deck"),
    LAYOUT("layouts", "layout"),
    SCENARIO("scenarios", "scenario"),
    TABLE("table", "table"),
    EXAMPLES("examples", "examples"),
    TRANSLATION("text", "text"),
    RULES("rules", ""),
    RULE_DATA("rules", "rules");

    private final String folder;
    private final String schema;

    FileKind(String folder, String schema) {
        this.folder = folder;
        this.schema = schema;
    }

    String folder() {
        return folder;
    }

    String schemaFile() {
        return schema + ".schema.json";
    }

    String extension() {
        return this == RULES ? ".rules" : ".yaml";
    }

    static List<FileKind> withSchemas() {
        return Stream.of(values()).filter(kind -> kind != RULES).toList();
    }

    static List<FileKind> withFolders() {
        return Stream.of(values()).filter(kind -> kind != MANIFEST).toList();
    }
}
