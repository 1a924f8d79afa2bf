/** A fit that the user watches, pauses and replays. */
@NullMarked
package org.halfplane.workflow.fit;

import org.jspecify.annotations.NullMarked;
