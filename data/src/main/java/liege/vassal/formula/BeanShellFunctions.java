package liege.vassal.formula;

import static liege.vassal.formula.Formula.call;
import static liege.vassal.formula.Formula.number;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.vassal.formula.BeanShellParser.Operand;
import liege.vassal.formula.Formula.Sort;

/** A call of one of VASSAL's own functions. */
record BeanShellFunctions(Scope scope, String name, List<Operand> arguments) {
    private static final Pattern TALLY = Pattern.compile("(Sum|Count)(|Stack|Map|Zone|Location|Mat)");
    private static final int DEEPEST_FILTER = 8;

    private Formula argument(int index) {
        return arguments.get(index).formula();
    }

    Formula formula() {
        Matcher tally = TALLY.matcher(name);
        if (tally.matches()) {
            return tally(tally.group(1).equals("Sum"), tally.group(2));
        }
        if (name.matches("(Sum|Count|Max|Min)Attachment") && arguments.size() > (name.startsWith("Count") ? 0 : 1)) {
            return ofAttached();
        }
        return switch (name + "/" + arguments.size()) {
            case "GetAttachmentProperty/2", "GetAttachmentProperty/3" ->
                call(
                        Sort.VALUE,
                        "value_among",
                        attached(),
                        arguments.size() > 2 ? argument(2).asText() : Formula.EMPTY,
                        argument(1).asText());
            case "Alert/1" -> argument(0).asText();
            case "GetProperty/1" -> scope.plain().apply(argument(0));
            case "GetString/1" -> scope.plain().apply(argument(0)).asText().as(Sort.TEXT);
            case "GetMapProperty/2" -> local(argument(1), Formula.EMPTY);
            case "GetZoneProperty/2" -> local(scope.get("CurrentMap"), argument(1));
            case "GetZoneProperty/3" -> local(argument(2), argument(1));
            case "If/3" -> argument(0).choose(argument(1), argument(2));
            case "Random/1" -> random(number(1), argument(0));
            case "Random/2" -> random(argument(0), argument(1));
            case "IsRandom/0" -> random(number(1), number(2)).compare("==", number(1));
            case "IsRandom/1" -> random(number(1), number(100)).compare("<=", argument(0));
            case "Math.min/2", "Math.max/2" ->
                call(
                        Sort.NUMBER,
                        name.substring("Math.".length()),
                        argument(0).asNumber(),
                        argument(1).asNumber());
            case "Math.abs/1" -> call(Sort.NUMBER, "abs", argument(0).asNumber());
            case "Integer.parseInt/1", "Integer.valueOf/1", "Math.round/1" ->
                argument(0).asNumber();
            case "String.valueOf/1", "Integer.toString/1" ->
                argument(0).asText().as(Sort.TEXT);
            case "Boolean.parseBoolean/1", "Boolean.valueOf/1" -> argument(0).asTruth();
            default ->
                throw new Untranslatable("it calls the function " + name + " with " + arguments.size() + " arguments");
        };
    }

    private Formula attached() {
        return call(Sort.OTHER, "attached", scope.subject(), argument(0).asText());
    }

    /** The arguments are the attachment's name, a property and a filter. */
    private Formula ofAttached() {
        Scope others = scope.others();
        Operand last = arguments.get(arguments.size() - 1);
        Formula test = arguments.size() > 1 && isFilter(last) ? filter(last, others) : Formula.TRUE;
        if (name.startsWith("Count")) {
            boolean named = arguments.size() > 1
                    && !isFilter(arguments.get(1))
                    && !"".equals(argument(1).constant());
            return call(
                    Sort.NUMBER,
                    "len",
                    scope.matching(
                            attached(),
                            named
                                    ? others.plain()
                                            .apply(argument(1))
                                            .is(Formula.EMPTY)
                                            .not()
                                            .and(test)
                                    : test));
        }
        Formula numbers = Formula.each(others.plain().apply(argument(1)).asNumber(), others.piece(), attached(), test);
        return name.startsWith("Sum")
                ? call(Sort.NUMBER, "sum", numbers)
                : call(Sort.NUMBER, "utmost", numbers, number(name.startsWith("Max") ? 1 : -1));
    }

    private Formula local(Formula map, Formula zone) {
        return call(
                Sort.VALUE,
                "local_value",
                map.asText(),
                zone.asText(),
                argument(0).asText());
    }

    private static Formula random(Formula least, Formula most) {
        return call(Sort.NUMBER, "random_between", least.asNumber(), most.asNumber());
    }

    /** Adds up a property, or counts pieces. The arguments are a property, a filter, and the names of places, most of them optional. */
    private Formula tally(boolean sum, String over) {
        Scope others = scope.others();
        int filterAt =
                arguments.stream().map(BeanShellFunctions::isFilter).toList().indexOf(true);
        filterAt = over.isEmpty() && arguments.size() > (sum ? 1 : 0) ? (sum ? 1 : 0) : filterAt;
        boolean named = filterAt != 0 && !arguments.isEmpty();
        int placesAt = filterAt >= 0 && over.isEmpty() ? filterAt + 1 : named ? 1 : 0;
        if ((sum && !named) || others.piece().length() > "other".length() + DEEPEST_FILTER) {
            throw new Untranslatable("it calls the function " + name + " with " + arguments.size() + " arguments");
        }
        List<Formula> places = arguments.stream()
                .skip(placesAt)
                .filter(each -> !isFilter(each))
                .map(Operand::formula)
                .toList();
        Formula test = filterAt < 0 ? Formula.TRUE : filter(arguments.get(filterAt), others);
        if (named && !sum && !"".equals(argument(0).constant())) {
            test = others.plain().apply(argument(0)).is(Formula.EMPTY).not().and(test);
        }
        test = within(over, places, others).and(test);
        Formula pieces = switch (over) {
            case "Stack" -> call(Sort.OTHER, "stack_of", scope.subject());
            case "Mat" -> call(Sort.OTHER, "mat_group", scope.subject());
            default -> Expressions.ALL;
        };
        return sum
                ? call(
                        Sort.NUMBER,
                        "sum",
                        Formula.each(others.plain().apply(argument(0)).asNumber(), others.piece(), pieces, test))
                : call(Sort.NUMBER, "len", scope.matching(pieces, test));
    }

    private Formula within(String over, List<Formula> places, Scope others) {
        boolean local = over.equals("Zone") || over.equals("Location");
        int mapAt = local ? 1 : 0;
        Formula map = places.size() > mapAt
                ? others.get("CurrentMap").is(places.get(mapAt))
                : local || over.equals("Map") ? others.get("CurrentMap").is(scope.get("CurrentMap")) : Formula.TRUE;
        String property = over.equals("Zone") ? "CurrentZone" : "LocationName";
        return local ? map.and(others.get(property).is(places.isEmpty() ? scope.get(property) : places.get(0))) : map;
    }

    private static boolean isFilter(Operand operand) {
        return operand.parts().get(0).letters().strip().startsWith("{");
    }

    /** A filter is a text. Where values are joined into it, each stands in it as a $name$ would. */
    private Formula filter(Operand written, Scope others) {
        Map<String, Formula> joined = new HashMap<>();
        StringBuilder letters = new StringBuilder();
        for (BeanShellParser.Part part : written.parts()) {
            if (!part.letters().isEmpty() || "".equals(part.formula().constant())) {
                letters.append(part.letters());
            } else if (letters.isEmpty()) {
                throw new Untranslatable("the filter of its " + name + " is worked out in play");
            } else {
                letters.append("$#").append(joined.size()).append('$');
                joined.put("#" + joined.size(), part.formula());
            }
        }
        return Expressions.filter(letters.toString(), others.with(key -> Optional.ofNullable(joined.get(key))));
    }
}
