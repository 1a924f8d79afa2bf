/** Controls that several views share. */
@NullMarked
package org.halfplane.ui.view.controls;

import org.jspecify.annotations.NullMarked;
