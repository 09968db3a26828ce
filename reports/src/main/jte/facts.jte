@param java.util.Map<String, String> facts
<div class="card">
  <h3>Facts</h3>
  <dl>
    @for(var fact : facts.entrySet())
      <dt>${fact.getKey()}</dt><dd>@template.digits(fact.getValue())</dd>
    @endfor
  </dl>
</div>
