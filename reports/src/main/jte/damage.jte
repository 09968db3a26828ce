@param String damage
@param long run
@if(damage != null)
  <section class="answer bad"><p class="problem">${damage} Check it with <code>benares verify ${run}</code>.</p></section>
@endif
