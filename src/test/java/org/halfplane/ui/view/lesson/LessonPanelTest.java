package org.halfplane.ui.view.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.halfplane.concurrent.Progress;
import org.halfplane.lesson.LessonControl;
import org.halfplane.ui.WindowTest;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.workflow.ProjectStore;
import org.halfplane.workflow.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonPanelTest extends WindowTest {
    private String prose(String query) {
        return read(() -> find(query).getAccessibleText());
    }

    private boolean rings(String query) {
        Node ring = lookup("#spotlight").tryQuery().orElse(null);
        Node control = find(query);
        return ring != null
                && ring.isVisible()
                && ring.getBoundsInParent().contains(control.localToScene(control.getLayoutBounds()));
    }

    @Test
    void aStudentDoesAStepSeesOneDoneAndGetsTheirWorkBack(@TempDir Path folder) {
        Path project = folder.resolve("own.halfplane");
        files.add(project);
        act(app.saving::save);
        Workspace own = workspace();
        clickOn("#lessons");
        click("2.  What β does");
        assertThat(text("#lesson-title")).isEqualTo("A soft edge");
        await(() -> rings("#layer-bands"));
        click("#layer-bands");
        assertThat(prose("#lesson-conclusion")).contains("At β = 20");
        await(() -> !rings("#layer-bands"));

        click("#lesson-next");
        await(() -> rings("#beta"));
        click("#lesson-show");
        assertThat(workspace().model().network().beta()).isEqualTo(100);
        assertThat(prose("#lesson-conclusion")).contains("H1 AND H2 AND H3");

        act(app.saving::save);
        assertThat(ProjectStore.open(project, Progress.NONE).model().network().beta())
                .isEqualTo(20);

        click("#lesson-close");
        assertThat(workspace()).isSameAs(own);
        assertThat(read(() -> find("#lesson").isVisible())).isFalse();
    }

    @Test
    void aLecturersOwnFileOpensAndItsControlStaysWhilePresenting(@TempDir Path folder) throws IOException {
        files.add(Files.writeString(folder.resolve("bad.lesson"), "# Mine\n## First\ntable: bnad"));
        clickOn("#lessons");
        click("Open a lesson file…");
        assertThat(text("#message")).startsWith("bad.lesson, line 3: “bnad” is not one of");

        files.add(Files.writeString(
                folder.resolve("good.lesson"),
                "# Mine\n## First\ntable: band\nsetup: set method backprop\n"
                        + "task: Add decay.\npoint: decay\nshow: set decay 1\nuntil: decay > 0"));
        Set<DisplayState.Part> chosen = read(() -> Set.copyOf(app.display.presentedParts()));
        clickOn("#lessons");
        click("Open a lesson file…");
        assertThat(LessonControl.values()).allMatch(control -> read(() -> view.lookup("#" + control.id()) != null));

        act(() -> app.display.presenting().set(true));
        await(() -> rings("#decay"));
        assertThat(read(() -> Set.copyOf(app.display.presentedParts()))).containsExactly(DisplayState.Part.TRAINING);
        push(KeyCode.PAGE_DOWN);
        settle();
        assertThat(read(() -> Set.copyOf(app.display.presentedParts()))).isEqualTo(chosen);
    }
}
