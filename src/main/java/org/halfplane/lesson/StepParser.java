package org.halfplane.lesson;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** Collects the lines of one step of a lesson file, and builds the step from them. */
final class StepParser {
    /** Any lower-case word and a colon begin an instruction, so that a misspelt keyword is an error and not text. */
    private static final Pattern INSTRUCTION = Pattern.compile("([a-z]+):(.*)");

    /** The word that begins an instruction, and what to do with the rest of its line. */
    private record Keyword(String word, Consumer<String> parser) {}

    private final String title;
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder task = new StringBuilder();
    private final StringBuilder then = new StringBuilder();
    private final List<LessonAction> setup = new ArrayList<>();
    private final List<LessonAction> show = new ArrayList<>();
    private final List<Claim> given = new ArrayList<>();
    private final List<Claim> until = new ArrayList<>();
    private final List<Claim> check = new ArrayList<>();
    private final List<Measure> watch = new ArrayList<>();
    private @Nullable Supplier<Workspace> table;
    private @Nullable LessonControl control;
    private final List<Keyword> keywords = List.of(
            new Keyword("table", rest -> table = ActionParser.table(rest)),
            new Keyword("setup", rest -> setup.addAll(parseList(rest, ActionParser::parse))),
            new Keyword("given", rest -> given.addAll(parseList(rest, Claim::new))),
            new Keyword("task", rest -> appendText(task, rest, " ")),
            new Keyword("point", rest -> control = WordReader.only(rest, LessonControl.values())),
            new Keyword("watch", rest -> watch.addAll(parseList(rest, WindowSnapshot::measure))),
            new Keyword("show", rest -> show.addAll(parseList(rest, ActionParser::parse))),
            new Keyword("until", rest -> until.addAll(parseList(rest, Claim::new))),
            new Keyword("then", rest -> appendText(then, rest, "\n")),
            new Keyword("check", rest -> check.addAll(parseList(rest, Claim::new))));

    StepParser(String title) {
        this.title = title;
    }

    void add(String line) {
        Matcher instruction = INSTRUCTION.matcher(line);
        if (!instruction.matches()) {
            appendText(text, line, line.isEmpty() ? "\n" : " ");
            return;
        }
        String rest = instruction.group(2).strip();
        Keyword keyword = new WordReader(instruction.group(1)).oneOf(keywords, Keyword::word);
        keyword.parser().accept(rest);
    }

    LessonStep step(boolean first) {
        if (first && table == null) {
            throw new BadInput("the first step needs a “table:”");
        }
        if (task.isEmpty() != show.isEmpty() || task.isEmpty() != until.isEmpty()) {
            throw new BadInput("a step has “task:”, “show:” and “until:” together, or none of them");
        }
        String body = paragraphs(text);
        String asked = paragraphs(task);
        return new LessonStep(
                title, table, setup, body, given, asked, control, watch, show, until, paragraphs(then), check);
    }

    private static void appendText(StringBuilder onto, String words, String after) {
        WindowSnapshot.PLACEHOLDER.matcher(words).results().forEach(found -> WindowSnapshot.measure(found.group(1)));
        onto.append(words).append(after);
    }

    /** Tidies the text so that each paragraph is one line. */
    private static String paragraphs(StringBuilder words) {
        return words.toString().strip().replaceAll(" *\n\\s*", "\n");
    }

    private static <T> List<T> parseList(String items, Function<String, T> reader) {
        Stream<String> parts = Arrays.stream(items.split(";", -1));
        return parts.filter(item -> !item.isBlank()).map(reader).toList();
    }
}
