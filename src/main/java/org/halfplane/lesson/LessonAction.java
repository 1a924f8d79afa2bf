package org.halfplane.lesson;

import java.util.List;
import java.util.function.UnaryOperator;
import org.halfplane.concurrent.Progress;
import org.halfplane.model.FitTrace;
import org.halfplane.plot.ViewSettings;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.fit.FitPace;
import org.halfplane.workflow.fit.WatchedFit;

/** An action that a lesson performs for the student, such as training or adding a line. */
@FunctionalInterface
public interface LessonAction {
    void perform(ActionTarget target);

    /** Performs the actions without a window. Changing a setting resets the network to its starting weights. */
    static Workspace applyAll(List<LessonAction> actions, Workspace from, Progress progress) {
        class WindowlessTarget implements ActionTarget {
            Workspace now = from;

            @Override
            public void edit(UnaryOperator<Workspace> change) {
                Workspace changed = change.apply(now);
                now = changed.isStale() ? atStart(changed) : changed;
            }

            @Override
            public void train() {
                now = now.withFit(WatchedFit.train(now, new FitPace(), progress, snapshot -> {}));
            }
        }
        WindowlessTarget target = new WindowlessTarget();
        target.now = from.isUntrained() ? atStart(from) : from;
        actions.forEach(action -> action.perform(target));
        return target.now;
    }

    /** A workspace at its starting weights that the window will not train until Train is pressed. */
    private static Workspace atStart(Workspace now) {
        Workspace start = Workspace.untrained(now.source(), now.recipe());
        ViewSettings view = now.view().suits(start.model()) ? now.view() : start.view();
        return start.withTrace(FitTrace.NONE).withView(view).inDocument(now.document(), now.isPainting());
    }
}
