package org.halfplane.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.halfplane.concurrent.Progress;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonFileTest {
    private static String manual() throws IOException {
        return Files.readString(Path.of("docs", "teaching.md"));
    }

    @Test
    void theManualsExamplePlaysHoweverItIsSaved(@TempDir Path folder) throws IOException {
        String text = manual().split("```(lesson)?\r?\n", -1)[1];
        List<byte[]> saved = List.of(
                text.getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE));
        for (byte[] bytes : saved) {
            Lesson lesson = LessonFile.read(Files.write(folder.resolve("band.lesson"), bytes));
            assertThat(lesson.title()).isEqualTo("A band takes two nodes");
            WindowSnapshot began = WindowSnapshot.of(lesson.setUp(0, null, Progress.NONE));
            LessonPage page = LessonPage.begin(lesson, 0, began);
            assertThat(page.text()).matches("One node at β = 20 gets \\*\\*\\d\\d\\.\\d%\\*\\* right\\.");
            assertThat(page.status()).isEqualTo(StepOutcome.Status.WAITING);
            Workspace shown = LessonAction.applyAll(page.step().show(), began.workspace(), Progress.NONE);
            assertThat(StepOutcome.of(page.step(), WindowSnapshot.of(shown), began)
                            .conclusion())
                    .contains("H1 AND H2");
        }
    }

    @Test
    void theManualListsEveryMeasureAndControl() throws IOException {
        String manual = manual();
        assertThat(ModelMeasure.values()).allMatch(measure -> manual.contains("`" + WordReader.spell(measure) + "`"));
        assertThat(LessonControl.values()).allMatch(control -> manual.contains("`" + control.id() + "`"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "steup: train | line 4: “steup” is not one of table, setup",
                "setup: set beta steep | line 4: “steep” is not a number.",
                "setup: set beta 0 | line 4: Steepness β must be from",
                "setup: set hidden 2.5 | line 4: 2.5 is not a whole number.",
                "setup: add 1 2 3 | line 4: a number is missing.",
                "setup: flip 1 | line 4: “1” is not a node such as H1.",
                "setup: train hard | line 4: “hard” is left over.",
                "It gets {corect}. | line 4: “corect” is not one of correct,",
                "given: loss < 2 + was.loss | line 4: “+” is not one of *",
                "task: Press Train. | line 2: a step has “task:”, “show:” and “until:” together"
            })
    void aMistakeIsNamedWithItsLine(String line, String message) {
        assertThatThrownBy(() -> LessonFile.parse("my.lesson", "# Title\n## Step\ntable: xor\n" + line))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("my.lesson, " + message);
    }

    @Test
    void whatIsNoLessonIsRefused(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> LessonFile.read(Path.of("sample-data", "iris.csv")))
                .hasMessageContaining("line 1: a lesson begins with");
        assertThatThrownBy(() -> LessonFile.read(Path.of("icons", "icon-16.png")))
                .isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> LessonFile.read(folder.resolve("gone.lesson"))).isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> LessonFile.read(folder)).isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> LessonFile.parse("a", "")).hasMessageContaining("a lesson begins with");
        assertThatThrownBy(() -> LessonFile.parse("a", "# Title")).hasMessageContaining("has no step");
        assertThatThrownBy(() -> LessonFile.parse("a", "# Title\n## Step\nText"))
                .hasMessageContaining("needs a “table:”");
        Path large = Files.write(folder.resolve("large.lesson"), new byte[(1 << 20) + 1]);
        assertThatThrownBy(() -> LessonFile.read(large)).hasMessageContaining("limit of 1 MB");
    }

    @Test
    void everyMeasureHasAReadingWithNoNodesNoHeldOutRowsAndANumericTarget() {
        for (String table : List.of("iris\nsetup: set hidden 0; set holdout 0", "assays\nsetup: set activation relu")) {
            WindowSnapshot snapshot = WindowSnapshot.of(
                    LessonFile.parse("a", "# T\n## S\ntable: " + table).setUp(0, null, Progress.NONE));
            assertThat(ModelMeasure.values())
                    .allMatch(measure -> !snapshot.read(measure).text().isEmpty());
            assertThat(new Claim("correct >= 0").holds(snapshot, snapshot)).isFalse();
        }
    }
}
