package liege.yaml;

/** Positions in a YAML text, whatever its line ends. */
record TextLines(String text) {
    /** The line end that the text already uses. */
    String newline() {
        int end = end(0);
        return end == text.length() ? "\n" : text.substring(end, next(0));
    }

    int start(int at) {
        int start = at;
        while (start > 0 && !breaks(start - 1)) {
            start--;
        }
        return start;
    }

    /** Before the line end. */
    int end(int at) {
        int end = at;
        while (end < text.length() && !breaks(end)) {
            end++;
        }
        return end;
    }

    /** After the line end. */
    int next(int at) {
        int end = end(at);
        return Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
    }

    /** The end of the line before, or 0 on the first. */
    int previousEnd(int at) {
        int start = start(at);
        return Math.max(0, start - (text.startsWith("\r\n", start - 2) ? 2 : 1));
    }

    int column(int at) {
        return at - start(at);
    }

    int number(int at) {
        int number = 1;
        for (int end = end(0); end < at; end = end(next(end))) {
            number++;
        }
        return number;
    }

    boolean beginsLine(int at) {
        return skipSpaces(start(at)) >= at;
    }

    /** Whether nothing but a comment follows on the line. */
    boolean endsLine(int at) {
        return skipSpaces(at) == end(at) || is(skipSpaces(at), '#');
    }

    boolean is(int at, char wanted) {
        return at >= 0 && at < text.length() && text.charAt(at) == wanted;
    }

    int skipSpaces(int at) {
        int end = at;
        while (is(end, ' ') || is(end, '\t')) {
            end++;
        }
        return end;
    }

    /** The next character that is neither blank nor part of a comment. */
    int token(int at) {
        int found = skipSpaces(at);
        while (found < text.length() && (breaks(found) || is(found, '#'))) {
            found = skipSpaces(next(found));
        }
        return found;
    }

    private boolean breaks(int at) {
        return is(at, '\n') || is(at, '\r');
    }
}
