package org.halfplane.ui.state;

import java.util.function.UnaryOperator;
import org.halfplane.lesson.Moment;
import org.halfplane.lesson.Stage;
import org.halfplane.lesson.Step;
import org.halfplane.model.Recipe;
import org.halfplane.workflow.Workspace;

/** The window as a lesson sees it and sets it up. It leaves the workspace alone, which is set up in the background. */
class LessonStage implements Stage {
    private final Workbench bench;

    LessonStage(Workbench bench) {
        this.bench = bench;
    }

    void setUp(Step step, boolean ofNewLesson) {
        bench.training().onChangeProperty().set(true);
        hover(Workbench.NONE);
        open(Tab.REGIONS);
        if (ofNewLesson) {
            pace(Double.POSITIVE_INFINITY);
        }
        step.setup().forEach(action -> action.perform(this));
    }

    /** Does the task, through the verbs that the controls call. */
    void show(Step step) {
        Stage live = new LessonStage(bench) {
            @Override
            public void edit(UnaryOperator<Workspace> change) {
                bench.edit("Show me", change);
            }

            @Override
            public void train() {
                bench.training().train();
            }

            @Override
            public void step() {
                bench.training().step();
            }
        };
        step.show().forEach(action -> action.perform(live));
    }

    Moment moment() {
        return new Moment(
                bench.workspace(),
                Tab.valueOf(bench.display().tabProperty().get().name()),
                bench.hoveredNode().get(),
                bench.training().stateProperty().get() != Training.State.IDLE);
    }

    @Override
    public void open(Tab tab) {
        bench.display().tabProperty().set(Display.Tab.valueOf(tab.name()));
    }

    @Override
    public void hover(int node) {
        bench.hoveredNode().set(node < bench.workspace().model().network().hidden() ? node : Workbench.NONE);
    }

    @Override
    public void pace(double speed) {
        bench.training().speedProperty(Recipe.Method.BACKPROP).set(speed);
    }
}
