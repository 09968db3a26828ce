@param String text
<%-- A count of over 20 digits may be wider than a phone, and then breaks after a comma. --%>
!{String[] pieces = text.matches("(?s).*[0-9,]{28}.*") ? text.split("(?<=[0-9],)(?=[0-9])") : new String[] {text};}
@for(int i = 0; i < pieces.length; i++)@if(i > 0)<wbr>@endif${pieces[i]}@endfor