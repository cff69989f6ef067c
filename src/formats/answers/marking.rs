//! Marks a text, unless it can be read in two ways.

use super::{
    ReadError,
    header::Order,
    reader::{Contents, read},
};
use crate::{
    analysis::check::{Marker, Marks},
    solver::Control,
};

/// # Errors
/// If the text has no answers, cannot be read, can be read in two ways, or if stopped.
pub fn mark_text(text: &str, marker: &mut Marker, control: &Control) -> Result<Marks, ReadError> {
    let Contents { sheet, rivals, states_its_order } = match read(text, Order::MaxFirst, control) {
        Err(ReadError::Rows(_)) if is_right_with_total_first(text, marker, control) => {
            return Err(ReadError::EitherOrder);
        }
        contents => contents?,
    };
    let marks = marker.mark(sheet, control)?;
    let has_wrong_answer = marks.first_wrong.is_some();

    for rival in rivals {
        // Whatever its title, a column with no wrong answer may be the reference.
        if !has_wrong_answer || !rival.is_settled_by_title() {
            return Err(ReadError::EitherColumn(rival));
        }
    }
    if has_wrong_answer && !states_its_order && is_right_with_total_first(text, marker, control) {
        return Err(ReadError::EitherOrder);
    }
    // A second reading that was stopped has not shown anything.
    control.check()?;
    Ok(marks)
}

fn is_right_with_total_first(text: &str, marker: &mut Marker, control: &Control) -> bool {
    let Ok(contents) = read(text, Order::TotalFirst, control) else { return false };
    marker.are_all_right(&contents.sheet.attempts, control) == Ok(true)
}
