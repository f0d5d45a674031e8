package liege.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.Games;
import liege.model.RulesFile;
import liege.rules.check.DeclaredName;
import liege.rules.check.DeclaredName.Role;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Parser;
import liege.rules.type.Token;
import liege.rules.type.TypeName;
import org.jspecify.annotations.Nullable;

/** Writes the packs' reference page from their own declarations and comments. */
final class PackReferencePage {
    /** What a pack shows to others: as the forms know it, and as it was written. */
    private record Offered(DeclaredName name, Declaration written) {}

    private static final List<Role> SHOWN =
            List.of(Role.SETTING, Role.ATTRIBUTE, Role.EFFECT, Role.HOOK, Role.DEF, Role.VAR);

    private final Vocabulary words =
            ModuleVocabulary.of(new ModuleIndex(Games.load("").module()), Map.of());
    private final List<String> packs = Stream.concat(
                    Packs.IDS.stream().sorted(), Stream.of(Packs.GENERAL, Packs.TABLE, Packs.ENGINE))
            .toList();
    private final Map<String, List<DeclaredName>> declared = new HashMap<>();
    private final StringBuilder page = new StringBuilder();

    String page() {
        page.append("""
                # Pack reference

                Every setting, attribute, effect, hook, function and variable of every shared pack. [Rule packs](packs.md) is the guide;
                this page is made from the packs' own comments. Every module has the last two, without listing them.

                Any setting may be a [formula](formulas.md), which can use the names in brackets after it. A setting for each seat or
                terrain takes one value for all, or a mapping. [Events](formulas.md#events) spell a hook with hyphens.

                """);
        page.append(packs.stream().map(PackReferencePage::link).collect(Collectors.joining(" · ")))
                .append("\n");
        packs.forEach(this::pack);
        return page.toString();
    }

    /** What the page could say nothing about. A hook need only be described by one of the packs that share it. */
    List<String> undescribed() {
        return packs.stream()
                .flatMap(pack -> offered(pack).stream()
                        .filter(each -> meaning(each.name()).isEmpty())
                        .map(each -> each.name().at() + " " + each.name().name()))
                .toList();
    }

    private static String link(String pack) {
        return "[" + pack + "](#" + pack + ")";
    }

    private static RulesFile file(String pack) {
        return new RulesFile("packs/" + pack + ".rules", Packs.source(pack).orElseThrow());
    }

    private List<DeclaredName> declared(String pack) {
        return declared.computeIfAbsent(pack, id -> DeclaredName.in(file(id), words));
    }

    private List<Offered> offered(String pack) {
        Map<Integer, Declaration> byLine = Parser.parse(file(pack), new ArrayList<>()).declarations().stream()
                .collect(Collectors.toMap(each -> each.at().line(), each -> each));
        return declared(pack).stream()
                .filter(each -> SHOWN.contains(each.role())
                        && !each.name().startsWith("_")
                        && !each.name().equals("game"))
                .map(each -> new Offered(
                        each, Objects.requireNonNull(byLine.get(each.at().line()))))
                .toList();
    }

    private String meaning(DeclaredName name) {
        return Stream.concat(Stream.of(name), packs.stream().flatMap(pack -> declared(pack).stream()))
                .filter(each -> each.equals(name)
                        || (name.role() == each.role()
                                && List.of(Role.HOOK, Role.ATTRIBUTE).contains(each.role())
                                && each.name().equals(name.name())))
                .map(DeclaredName::description)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    private void pack(String pack) {
        page.append("\n## ").append(pack).append("\n\n").append(PackReference.opening(file(pack)));
        others(pack, Role.NEEDS, " Needs ");
        others(pack, Role.INCLUDES, " Brings ");
        others(pack, Role.EXCLUDES, " Cannot be used with ");
        page.append("\n");
        List<Offered> all = offered(pack);
        table(
                all,
                Role.SETTING,
                "Setting | Value | Default",
                each -> List.of(field(each, each.name().id()), type(each), fallback(each.name())));
        table(
                all,
                Role.ATTRIBUTE,
                "Attribute | Value | Default",
                each -> List.of(field(each, each.name().id()), type(each), fallback(each.name())));
        table(
                all,
                Role.EFFECT,
                "Effect | Values",
                each -> List.of(code(each.name().id()), values(each)));
        table(all, Role.HOOK, "Hook | Gives", each -> List.of(signature(each), type(each)));
        table(all, Role.DEF, "Function | Gives", each -> List.of(signature(each), type(each)));
        table(
                all,
                Role.VAR,
                "Variable | Value",
                each -> List.of(field(each, each.name().name()), type(each)));
    }

    private void others(String pack, Role role, String verb) {
        List<String> links = declared(pack).stream()
                .filter(each -> each.role() == role)
                .map(each -> link(each.name()))
                .toList();
        page.append(links.isEmpty() ? "" : verb + String.join(", ", links) + ".");
    }

    private void table(List<Offered> all, Role role, String headings, Function<Offered, List<String>> cells) {
        List<Offered> rows =
                all.stream().filter(each -> each.name().role() == role).toList();
        if (!rows.isEmpty()) {
            page.append("\n| ")
                    .append(headings)
                    .append(" | Meaning |\n|")
                    .append("---|".repeat(cells.apply(rows.get(0)).size() + 1))
                    .append("\n");
        }
        for (Offered row : rows) {
            page.append(Stream.concat(cells.apply(row).stream(), Stream.of(meaning(row.name())))
                    .map(cell -> cell.replace("|", "\\|"))
                    .collect(Collectors.joining(" | ", "| ", " |\n")));
        }
    }

    private static String code(String text) {
        return "`" + text + "`";
    }

    private static String names(DeclaredName name) {
        return name.parameters().stream().map(DeclaredName::name).collect(Collectors.joining(", ", "(", ")"));
    }

    private static String field(Offered field, String spelt) {
        DeclaredName name = field.name();
        return code(spelt)
                + (name.parameters().isEmpty() ? "" : " " + names(name))
                + (name.holder() == null ? "" : ", for each " + name.holder());
    }

    private static String signature(Offered function) {
        return code(((Declaration.Function) function.written())
                .parameters().stream()
                        .map(each -> each.name().text()
                                + (each.type() instanceof TypeName.Named named
                                                        && named.name()
                                                                .equals(each.name()
                                                                        .text())
                                                || each.type() == null
                                        ? ""
                                        : ": " + spelt(each.type())))
                        .collect(Collectors.joining(", ", function.name().name() + "(", ")")));
    }

    private static String values(Offered effect) {
        List<Declaration.Parameter> written = ((Declaration.Function) effect.written()).parameters();
        List<String> values = new ArrayList<>();
        for (DeclaredName parameter : effect.name().parameters()) {
            Object fallback = parameter.fallback();
            String usual = fallback == null
                    ? "; needed"
                    : fallback.equals("") || fallback.equals(List.of()) ? "" : "; " + fallback(parameter);
            values.add(code(parameter.id()) + " ("
                    + plain(written.get(values.size()).type()) + usual + ")");
        }
        return String.join(", ", values);
    }

    private static String fallback(DeclaredName name) {
        Object fallback = name.fallback();
        if (fallback == null) {
            return "**Needed**";
        }
        if (fallback.toString().matches("=.*\\b_.*")) {
            return "See meaning";
        }
        String yaml = fallback instanceof Map ? fallback.toString().replace("=", ": ") : fallback.toString();
        return List.of("", "[]", "{}").contains(yaml) ? "None" : code(yaml);
    }

    private static String type(Offered offered) {
        TypeName written = offered.written() instanceof Declaration.Field field
                ? field.type()
                : ((Declaration.Function) offered.written()).result();
        return written != null || offered.written() instanceof Declaration.Function
                ? plain(written)
                : plain(new TypeName.Named(
                        offered.name().type().spelt(), offered.name().at()));
    }

    /** In a designer's words. */
    private static String plain(@Nullable TypeName type) {
        if (type instanceof TypeName.ListOf list) {
            String item = plain(list.item());
            return "list of "
                    + (item.matches("[a-z]+") && !item.endsWith("s")
                            ? item + "s"
                            : item.replaceFirst("^list", "lists"));
        } else if (type instanceof TypeName.MapOf map) {
            return plain(map.value()) + " by " + plain(map.key());
        } else if (type instanceof TypeName.Formula formula) {
            String names = formula.names().stream()
                    .map(each -> code(each.name().text()))
                    .collect(Collectors.joining(" and "));
            return (formula.result() == null ? "effects" : plain(formula.result()))
                    + (names.isEmpty() ? "" : ", using " + names);
        } else if (type instanceof TypeName.OneOf words) {
            return words.choices().stream()
                    .map(each -> each.sort() == Token.Sort.TEXT ? code(each.text()) : "a " + each.text())
                    .collect(Collectors.joining(" / "));
        }
        String name = type == null ? "" : spelt(type);
        return switch (name) {
            case "int" -> "number";
            case "bool" -> "yes or no";
            default -> name.replaceFirst("^[a-z]+\\.(?=[a-z])", "");
        };
    }

    /** As rules write it. */
    private static String spelt(TypeName type) {
        if (type instanceof TypeName.Named named) {
            return named.name();
        } else if (type instanceof TypeName.Range range) {
            return range.min() + ".." + range.max();
        } else if (type instanceof TypeName.ListOf list) {
            return "[" + spelt(list.item()) + "]";
        } else if (type instanceof TypeName.MapOf map) {
            return "{" + spelt(map.key()) + ": " + spelt(map.value()) + "}";
        }
        return type instanceof TypeName.Formula formula ? formula.result() == null ? "effects" : "formula" : "word";
    }
}
