package liege.vassal.formula;

import static liege.vassal.formula.Formula.number;

import java.util.List;
import liege.vassal.formula.Formula.Sort;

/** The methods of Java's strings that have a formula. */
final class BeanShellMethods {
    private BeanShellMethods() {}

    static Formula call(Formula value, String method, List<Formula> arguments) {
        Formula text = value.asText();
        Formula first = arguments.isEmpty() ? Formula.EMPTY : arguments.get(0);
        Formula second = arguments.size() < 2 ? Formula.EMPTY : arguments.get(1);
        return switch (method + "/" + arguments.size()) {
            case "contains/1" -> Formula.call(Sort.TRUTH, "text_has", text, first.asText());
            case "startsWith/1" -> find(text, first).compare("==", number(0));
            case "endsWith/1" -> Formula.call(Sort.TRUTH, "text_ends", text, first.asText());
            case "indexOf/1" -> find(text, first);
            case "equals/1" -> text.is(first);
            case "equalsIgnoreCase/1" -> lower(text).is(lower(first));
            case "compareTo/1" -> Formula.call(Sort.NUMBER, "text_order", text, first.asText());
            case "matches/1" -> Expressions.matches(text, first);
            case "isEmpty/0" -> text.is(Formula.EMPTY);
            case "length/0" -> length(text);
            case "toString/0" -> text.as(Sort.TEXT);
            case "trim/0", "strip/0" -> Formula.call(Sort.TEXT, "text_trim", text);
            case "toUpperCase/0" -> Formula.call(Sort.TEXT, "text_upper", text);
            case "toLowerCase/0" -> lower(text);
            case "concat/1" -> text.then(first);
            case "charAt/1" -> part(text, first, first.reckon("+", number(1)));
            case "substring/1" -> part(text, first, number(Integer.MAX_VALUE));
            case "substring/2" -> part(text, first, second);
            case "replace/2" -> Formula.call(Sort.TEXT, "text_replace", text, first.asText(), second.asText());
            case "replaceAll/2" ->
                Formula.call(Sort.TEXT, "text_rewrite", text, Expressions.pattern(first), second.asText());
            default -> throw new Untranslatable("it calls the method " + method);
        };
    }

    private static Formula find(Formula text, Formula part) {
        return Formula.call(Sort.NUMBER, "text_find", text, part.asText());
    }

    private static Formula lower(Formula text) {
        return Formula.call(Sort.TEXT, "text_lower", text.asText());
    }

    private static Formula length(Formula text) {
        return Formula.call(Sort.NUMBER, "text_length", text);
    }

    private static Formula part(Formula text, Formula from, Formula to) {
        return Formula.call(Sort.TEXT, "text_part", text, from.asNumber(), to.asNumber());
    }
}
