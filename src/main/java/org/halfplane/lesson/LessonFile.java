package org.halfplane.lesson;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.halfplane.io.BundledText;
import org.halfplane.io.FileErrors;
import org.halfplane.text.BadInput;
import org.mozilla.universalchardet.ReaderFactory;

/** Reads lessons: a "# title", then a "## title" for each step, with its text and its "keyword: …" lines. */
public final class LessonFile {
    private static final int MOST_BYTES = 1 << 20;

    private LessonFile() {}

    /** The lessons that come with the product, in the order in which they are taught. */
    public static List<Lesson> bundled() {
        Stream<String> names = BundledText.text("lesson/index.txt").lines();
        return names.map(name -> parse(name, BundledText.text("lesson/" + name)))
                .toList();
    }

    public static Lesson read(Path file) {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new BadInput(file.getFileName() + " is past the limit of 1 MB for a lesson.");
            }
            try (var text = ReaderFactory.createBufferedReader(file.toFile(), StandardCharsets.UTF_8)) {
                return parse(file.getFileName().toString(), text.lines().collect(Collectors.joining("\n")));
            }
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    static Lesson parse(String name, String text) {
        List<String> lines = text.lines().map(String::strip).toList();
        String title = "";
        List<LessonStep> steps = new ArrayList<>();
        StepParser draft = null;
        int heading = 0;
        // The line number for an error message. An incomplete step is reported at its heading.
        int errorLine = 1;
        try {
            for (int at = 0; at <= lines.size(); at++) {
                String line = at < lines.size() ? lines.get(at) : "##";
                if (line.startsWith("##") && !title.isEmpty()) {
                    errorLine = heading;
                    if (draft != null) {
                        steps.add(draft.step(steps.isEmpty()));
                    }
                    draft = new StepParser(line.substring(2).strip());
                    heading = at + 1;
                    continue;
                }
                errorLine = Math.min(at + 1, Math.max(1, lines.size()));
                if (draft != null) {
                    draft.add(line);
                } else if (title.isEmpty() && line.startsWith("# ")) {
                    title = line.substring(2).strip();
                } else if (!line.isEmpty()) {
                    throw new BadInput("a lesson begins with “# Its title”, and then “## The first step’s title”");
                }
            }
        } catch (BadInput fault) {
            String reason = String.valueOf(fault.getMessage()).replaceFirst("\\.?$", ".");
            throw new BadInput(name + ", line " + errorLine + ": " + reason, fault);
        }
        if (steps.isEmpty()) {
            throw new BadInput(name + " has no step. Begin each with “## Its title”.");
        }
        return new Lesson(title, steps);
    }
}
