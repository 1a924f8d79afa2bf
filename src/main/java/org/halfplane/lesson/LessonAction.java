package org.halfplane.lesson;

import java.util.List;
import java.util.function.UnaryOperator;
import org.halfplane.concurrent.Progress;
import org.halfplane.model.FitTrace;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.fit.FitPace;
import org.halfplane.workflow.fit.WatchedFit;

/** One of the user's verbs, as a lesson performs it. */
@FunctionalInterface
public interface LessonAction {
    void perform(ActionTarget target);

    /** The workspace after these actions, with no window. A changed setting puts it back at the starting weights. */
    static Workspace applyAll(List<LessonAction> actions, Workspace from, Progress progress) {
        class Backstage implements ActionTarget {
            Workspace now = from;

            @Override
            public void edit(UnaryOperator<Workspace> change) {
                Workspace changed = change.apply(now);
                now = changed.isStale() ? atStart(changed) : changed;
            }

            @Override
            public void train() {
                now = now.adopt(WatchedFit.train(now, new FitPace(), progress, snapshot -> {}));
            }
        }
        Backstage stage = new Backstage();
        stage.now = from.isUntrained() ? atStart(from) : from;
        actions.forEach(action -> action.perform(stage));
        return stage.now;
    }

    /** Unlike an untrained workspace, which the window trains at once, this one waits for Train. */
    private static Workspace atStart(Workspace now) {
        Workspace start = Workspace.untrained(now.source(), now.recipe());
        return new Workspace(
                start.source(),
                start.recipe(),
                start.problem(),
                start.model(),
                FitTrace.NONE,
                now.view().suits(start.model()) ? now.view() : start.view(),
                false);
    }
}
