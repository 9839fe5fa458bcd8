/** The first release's reasons for a hint. They are said only in an owner's own words, and so are not translated. */

export const STAGE_TEXT = {
  'hint.finishRun': 'Finishes a run of {suit}',
  'hint.turnCard': 'Turns up a card in column {column}',
  'hint.freeColumn': 'Frees column {column}',
  'hint.joinSuit': 'Joins the {suit}',
  'hint.uncover': 'Uncovers the {card}',
  'hint.putInOrder': 'Puts cards in better order',
  'hint.fillGap': 'Fills an empty column so that you can deal',
  'hint.prepareDeal': 'Tidies up before the deal',
  'hint.deal': 'Deal a new row',
  'step.finishRun': 'Step {step} of {steps} to finish a run of {suit}',
  'step.turnCard': 'Step {step} of {steps} to turn up a card in column {column}',
  'step.freeColumn': 'Step {step} of {steps} to free column {column}',
  'step.joinSuit': 'Step {step} of {steps} to join the {suit}',
  'step.uncover': 'Step {step} of {steps} to uncover the {card}',
  'step.putInOrder': 'Step {step} of {steps} to put cards in better order',
  'step.fillGap': 'Step {step} of {steps} to fill the empty columns for a deal',
  'step.prepareDeal': 'Step {step} of {steps} to tidy up before the deal',
  'step.deal': 'Step {step} of {steps} to deal a new row',
};
